// People's corrections: those that the page was built with, and the reader's own, which the browser keeps.
// `assess` has the arithmetic of _reviews/rescoring.py.

const NAME_KEY = "craig-reviewer";
const storeKey = (run) => `craig-reviews:${run.id}:${run.name}`;
const slotOf = (said) => ("verdict" in said ? `${said.number} ${said.metric}` : "reference" in said ? "reference" : "note");
const contentOf = (said) => said.verdict ?? said.reference ?? said.note;
const squashed = (text) => (text ?? "").trim().replace(/\s+/g, " ");
let canStore = true;

function stored(key, value) {
  try {
    return value === undefined ? JSON.parse(localStorage.getItem(key)) : localStorage.setItem(key, JSON.stringify(value));
  } catch {
    canStore = false;
    return null;
  }
}

function byRow(corrections) {
  const found = new Map();
  for (const said of corrections) found.set(said.row, [...(found.get(said.row) ?? []), said]);
  return found;
}

const loaded = data.runs.map((run) => byRow(run.corrections));
const readOwn = () => data.runs.map((run) => byRow(stored(storeKey(run)) ?? []));
let own = readOwn();

// One that was made before the answer or the verdict changed no longer counts.
function ownOn(record, side) {
  return (own[side].get(record.id) ?? []).filter((said) => {
    const verdict = record.evidence[said.metric]?.verdicts[said.number - 1];
    return said.answer === record.digest && (!("verdict" in said) || (verdict?.statement === said.statement && verdict.verdict === said.judge));
  });
}

// The reader has seen the others' words, so the reader's own replace them. Notes add up.
function correctionsOn(record, side) {
  const mine = ownOn(record, side);
  const replaces = (said, other) => slotOf(said) === slotOf(other) && (!("note" in said) || said.note === other.note);
  const others = loaded[side].get(record.id) ?? [];
  const isNew = (said) => {
    const earlier = others.filter((other) => replaces(said, other));
    return !earlier.length || earlier.some((other) => contentOf(other) !== contentOf(said));
  };
  const fresh = mine.filter(isNew).map((said) => ({ ...said, mine: true }));
  return [...others.filter((other) => !fresh.some((said) => replaces(said, other))), ...fresh];
}

// Null takes the reader's own correction back.
function correct(record, side, slot, content) {
  if (canStore) own = readOwn(); // another tab may have added some
  const kept = ownOn(record, side).filter((said) => slotOf(said) !== slot);
  own[side].set(record.id, content ? [...kept, { row: record.id, question: record.user_input, answer: record.digest, ...content }] : kept);
  stored(storeKey(data.runs[side]), [...own[side].values()].flat());
}

function discardOwn() {
  for (const run of data.runs) stored(storeKey(run), []);
  own = data.runs.map(() => new Map());
}

const agreed = (values) => (new Set(values).size === 1 ? values[0] : null);

function factual(run, verdicts, values) {
  const right = sum(values.filter((_, place) => !["FN", "covered"].includes(verdicts[place].label)));
  return right && right / (right + (values.length - sum(values)) / (run.factuality === "f1" ? 2 : 1));
}

function rescored(run, metric, judged, verdicts, values) {
  const before = verdicts.map((verdict) => verdict.verdict);
  if (values.every((value, place) => value === before[place])) return judged;
  if (metric !== "answer_correctness" || verdicts[0].label === "whole") return sum(values) / values.length;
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
    const parts = Object.entries(run.weights).map(([metric, weight]) => (scores[metric] ?? NaN) * weight);
    scores.overall = parts.some(Number.isNaN) ? null : sum(parts) / sum(Object.values(run.weights));
  }
  return found;
}

// A row's records with every correction applied. `scores` includes the overall one, and `judged` has the judge's.
function assess(row) {
  const said = row.records.map((record, side) => (record ? correctionsOn(record, side) : []));
  const references = said.flat().filter((one) => "reference" in one);
  const text = agreed(references.map((one) => squashed(one.reference)));
  const reference = text !== null && text !== squashed(row.first.reference) ? references[0].reference : null;
  const records = row.records.map((record, side) => record && assessRecord(record, side, said[side], reference));
  const disputed = (record) => record && Object.values(record.verdicts).flat().some((verdict) => verdict.opinions.length && verdict.decided === null);
  const conflict = (references.length > 0 && text === null) || records.some(disputed);
  return { records, reference, references, conflict, said: said.flat() };
}

function saveCorrections(rows, name) {
  const runs = data.runs.map((run, side) => ({
    name: run.name,
    id: run.id,
    corrections: rows.flatMap((row) => row.now.records[side]?.said ?? []).map(({ mine, ...said }) => (mine ? { ...said, by: name } : said)),
  }));
  const file = { format_version: data.reviews_format, runs: runs.filter((run) => run.corrections.length) };
  download("reviews.json", "application/json", `${JSON.stringify(file, null, 2)}\n`);
}
