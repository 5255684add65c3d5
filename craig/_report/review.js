// People's corrections: those that the page was built with, and the reader's own.
// `assess` has the rules of _reviews/sharing.py, and those of _reviews/rescoring.py.

const squashed = (text) => (text ?? "").trim().replace(/\s+/g, " ");
const placesOf = (row) => row.records.flatMap((record, side) => (record ? [[record, side]] : []));
const isOriginal = (row, text) => repeats.get(row.question).some((repeat) => repeat.records.some((record) => record && squashed(record.reference) === squashed(text)));

// A step that was made before the answer or the verdict changed does not count. `mine` marks one that the page was not built with.
function correctionsOn(record, side) {
  const mine = (own.byRow[side].get(record.id) ?? []).filter((step) => {
    const verdict = record.evidence[step.metric]?.verdicts[step.number - 1];
    const fits = !("verdict" in step) || (verdict?.statement === step.statement && verdict.verdict === step.judge);
    return step.answer === record.digest && fits && contentOf(step) !== undefined && !loadedIds.has(step.id);
  }).map(({ slot, replaces, draft, follows, ...said }) => ({ ...said, mine: draft ? "unsaved" : "saved" }));
  return [...(loaded[side].get(record.id) ?? []), ...mine].filter((said) => !own.gone.has(said.id));
}

// A reference is its question's, in every run and repeat.
function referencesOf(row) {
  if (!own.references.has(row.question)) {
    const said = repeats.get(row.question).flatMap(placesOf).flatMap((place) => correctionsOn(...place));
    own.references.set(row.question, onceEach(said.filter((one) => "reference" in one)));
  }
  return own.references.get(row.question);
}

// With the verdicts that were corrected in the other run, where both were judged on the same texts.
function saidOn(row, side) {
  const record = row.records[side];
  const here = correctionsOn(record, side).filter((said) => !("reference" in said));
  const there = row.shared.length ? correctionsOn(row.records[1 - side], 1 - side).filter((said) => row.shared.includes(said.metric)) : [];
  return onceEach([...here, ...there, ...referencesOf(row)]).map((said) => ({ ...said, ...placeOf(record) }));
}

const agreed = (values) => (new Set(values).size === 1 ? values[0] : null);

const isOfReference = (verdict) => ["FN", "covered"].includes(verdict.label);

function factual(run, verdicts, values) {
  const right = sum(values.filter((_, place) => !isOfReference(verdicts[place])));
  return formulas.factual(right, values.length - sum(values), run.factuality);
}

function rescored(run, metric, judged, verdicts, values) {
  const before = verdicts.map((verdict) => verdict.verdict);
  if (values.every((value, place) => value === before[place])) return judged;
  if (metric !== "answer_correctness" || verdicts[0].label === "whole") return formulas.share(values);
  return Math.min(1, Math.max(0, judged + run.factual_weight * (factual(run, verdicts, values) - factual(run, verdicts, before))));
}

function assessRecord(record, side, said, reference) {
  const run = data.runs[side];
  const found = { ...record, said, judged: { ...record.scores, overall: record.overall ?? null }, verdicts: {}, unsure: {} };
  const scores = (found.scores = { ...found.judged });
  for (const [metric, evidence] of Object.entries(record.evidence)) {
    const verdicts = (found.verdicts[metric] = evidence.verdicts.map((verdict, place) => {
      const opinions = said.filter((one) => one.metric === metric && one.number === place + 1);
      const decided = agreed(opinions.map(contentOf));
      return { ...verdict, number: place + 1, opinions, decided, unsure: opinions.length ? decided === null : verdict.unsure };
    }));
    found.unsure[metric] = evidence.unlisted + verdicts.filter((verdict) => verdict.unsure).length;
    if (reference !== null && evidence.by_reference && evidence.status === "scored") {
      [scores[metric], found.unsure[metric]] = [null, 0];
    } else if (verdicts.some((verdict) => verdict.opinions.length)) {
      scores[metric] = rescored(run, metric, scores[metric], verdicts, verdicts.map((verdict) => verdict.decided ?? verdict.verdict));
    }
  }
  if (Object.keys(scores).some((metric) => scores[metric] !== found.judged[metric])) {
    scores.overall = formulas.overall(scores, run.weights);
  }
  // The diagnosis is Python's, and fits only the scores that the page was built with.
  found.outdated = Object.entries(record.diagnosed ?? record.scores).some(([metric, built]) => (built === null) !== (scores[metric] === null) || Math.abs(built - scores[metric]) > 1e-9);
  return found.outdated ? { ...found, codes: ["changed_by_you"], diagnosis: [], answer: {}, answer_line: "" } : found;
}

// A row's records with every correction applied. `scores` includes the overall one, and `judged` has the judge's.
function assess(row) {
  const said = row.records.map((record, side) => (record ? saidOn(row, side) : []));
  const references = referencesOf(row);
  const text = agreed(references.map((one) => squashed(one.reference)));
  const reference = text !== null && !isOriginal(row, text) ? references[0].reference : null;
  const records = row.records.map((record, side) => record && assessRecord(record, side, said[side], reference));
  const disputed = (record) => record && Object.values(record.verdicts).flat().some((verdict) => verdict.opinions.length && verdict.decided === null);
  const conflict = (references.length > 0 && text === null) || records.some(disputed);
  return { records, reference, references, conflict, said: said.flat() };
}

function saveCorrections(name) {
  const runs = data.runs.map((run, side) => ({
    name: run.name,
    id: run.id,
    corrections: rows.flatMap((row) => row.now.records[side]?.said ?? []).map(({ mine, ...said }) => (mine ? { ...said, by: name } : said)),
  }));
  const file = { format_version: data.reviews_format, runs: runs.filter((run) => run.corrections.length) };
  if (own.withdrawn.length) file.withdrawn = own.withdrawn;
  download("reviews.json", "application/json", `${JSON.stringify(file, null, 2)}\n`);
  markSaved();
}
