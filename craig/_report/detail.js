"use strict";
// An opened row. Users' text reaches the page only as text nodes.

const data = JSON.parse(document.getElementById("data").textContent);

function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child !== null && child !== undefined && child !== ""));
  return node;
}

const spaced = (name) => new Map(data.spellings).get(name) ?? name.replaceAll("_", " ");
const valueOf = (record, metric) => (metric === "overall" ? record?.overall : record?.scores[metric]) ?? null;
// Two decimals with halves rounded up, as on the command line.
const formatScore = (value) => (Math.round(Math.round(value * 1e6) / 1e4) / 100).toFixed(2);

function shownScore(record, metric) {
  const value = valueOf(record, metric);
  return value === null ? (record?.evidence[metric]?.status ?? "–") : formatScore(value);
}

const unsureIn = (record) => Object.values(record?.unsure ?? {}).reduce((sum, count) => sum + count, 0);
const unsureVerdicts = (count) => `${count} unsure verdict${count === 1 ? "" : "s"}`;

function doubtMark(count) {
  return count ? Object.assign(el("abbr", "doubt", "?"), { title: `Rests on ${unsureVerdicts(count)}` }) : null;
}

function section(title, ...parts) {
  return parts.some(Boolean) ? el("div", "", el("h4", "", title), ...parts) : null;
}

const paragraph = (text, className = "") => (text ? el("p", `text ${className}`, text) : null);

function statement(verdict) {
  const [yes, no] = verdict.label === "criterion" ? ["met", "not met"] : ["supported", "unsupported"];
  const lacking = verdict.contradicted ? ["contradicted", "bad"] : ["missing", "warn"];
  const [label, tone] = verdict.label === "FN" ? lacking : verdict.verdict ? [yes, "good"] : [no, "bad"];
  const passage = verdict.passage && `${verdict.chunk ? `[${verdict.chunk}] ` : ""}“${verdict.passage}”`;
  const [look, said] = verdict.unsure ? ["unsure warn", `${label} (unsure)`] : [tone, label];
  return el("div", `statement ${look}`, el("b", "", `${said} `), el("span", "", verdict.statement),
    el("small", "", verdict.reason), el("small", "", passage));
}

function metricSection(record, metric) {
  const evidence = record.evidence[metric];
  const questions = (evidence.questions ?? []).map((text, place) => paragraph(`${formatScore(evidence.cosines[place])}  ${text}`));
  const parts = "factual" in evidence && evidence.cosines.length
    ? `Factual part ${formatScore(evidence.factual)}, cosine ${formatScore(evidence.cosines[0])}.` : "";
  const unsure = record.unsure[metric];
  const unlisted = unsure - (evidence.verdicts ?? []).filter((verdict) => verdict.unsure).length;
  return section(`${spaced(metric)}: ${shownScore(record, metric)}${unsure ? ` (${unsureVerdicts(unsure)})` : ""}`,
    paragraph(evidence.reason, evidence.status === "failed" ? "bad" : "dim"),
    ...(evidence.notes ?? []).map((note) => paragraph(note, "warn")),
    ...(evidence.verdicts ?? []).map(statement),
    paragraph(unlisted && `The score rests on ${unsureVerdicts(unlisted)} not listed here.`, "warn"),
    paragraph(evidence.retraction && `The response also says that there is no answer: “${evidence.retraction}”`, "warn"),
    ...questions, paragraph(parts, "dim"),
    paragraph(evidence.raw_reply && `The judge replied: ${evidence.raw_reply}`, "dim"));
}

function chunk(record, place) {
  const source = record.sources?.[place] ?? {};
  const where = [source.path ?? "chunk", source.page && `page ${source.page}`, source.headings?.at(-1), source.cited && "cited"];
  return el("details", "", el("summary", "", `[${place + 1}] ${where.filter(Boolean).join(" · ")}`),
    paragraph(data.chunks[record.chunks[place]]));
}

function timeline(record, side) {
  const bars = [];
  let clock = 0;
  for (const [stage, used] of Object.entries(record.usage ?? {})) {
    const seconds = used.seconds ?? 0;
    bars.push([stage, clock, seconds]);
    if (stage === "evaluator") { // the metrics run side by side
      for (const [metric, evidence] of Object.entries(record.evidence)) {
        if (evidence.seconds) bars.push([`· ${spaced(metric)}`, clock, Math.min(evidence.seconds, seconds)]);
      }
    }
    clock += seconds;
  }
  return bars.map(([name, start, seconds]) => {
    const bar = el("i", `side${side}`);
    bar.style.marginLeft = `${(100 * start) / (clock || 1)}%`;
    bar.style.width = `${(100 * seconds) / (clock || 1)}%`;
    return el("div", "stage", el("span", "", name), el("span", "", bar), el("span", "number dim", `${seconds.toFixed(2)} s`));
  });
}

function detail(record, side) {
  const title = data.runs.length > 1 ? el("h3", "", el("span", `key side${side}`), data.runs[side]) : null;
  if (!record) return el("div", "", title, paragraph("This run does not have the question.", "dim"));
  return el("div", "", title,
    section("History", ...(record.history ?? []).map((turn) => paragraph(`${turn.role}: ${turn.content}`, "dim"))),
    section("Question", paragraph(record.user_input)),
    section("Searched for", paragraph(record.rephrased_query), paragraph(record.rephrasing?.reason, "dim")),
    section("Response", paragraph(record.response || "(none)"), paragraph(record.answer_line, "dim")),
    section("Reference", paragraph(record.reference),
      paragraph(record.reference_documents?.join(", "), "dim"),
      paragraph(record.model_drafted && "The question and its reference are model-drafted.", "warn"),
      paragraph(record.stale && `The reference is stale. ${record.stale}`, "warn"),
      paragraph(record.unanswerable !== null && `The test set marks the question as ${record.unanswerable ? "un" : ""}answerable.`, "dim")),
    section("Diagnosis", ...record.diagnosis.map((finding) => paragraph(`${finding.code}: ${finding.message}`, "warn"))),
    ...Object.keys(record.evidence).map((metric) => metricSection(record, metric)),
    section("Chunks", ...record.chunks.map((_, place) => chunk(record, place))),
    section("Timeline", ...timeline(record, side)));
}
