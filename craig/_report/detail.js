// An opened row: each run's answer with its evidence.

const badge = (text, className, title = "") => Object.assign(el("span", `badge ${className}`, text), { title });
const pivotalBadge = () => badge("could change the decision", "pivotal");
const unsavedBadge = (said) => said.some((one) => one.mine === "unsaved") && badge("not saved", "unsaved warn");

function shownScore(record, metric) {
  const value = record?.scores[metric] ?? null;
  if (value !== null) return formatScore(value);
  return (record?.judged[metric] ?? null) !== null ? "left out" : (record?.evidence[metric]?.status ?? "–");
}

const isCorrected = (record, metric) => Boolean(record) && record.scores[metric] !== record.judged[metric];

function section(title, ...parts) {
  return parts.some(Boolean) ? el("div", "", el("h4", "", title), ...parts) : null;
}

// Marks the quotes in their chunks. Their places count characters, where JavaScript counts halves of some.
function mark(paragraphNode, text, quotes) {
  const letters = Array.from(text);
  const parts = [];
  let at = 0;
  for (const [, , start, end] of [...quotes].sort((a, b) => a[2] - b[2])) {
    if (end <= at) continue;
    parts.push(letters.slice(at, Math.max(at, start)).join(""), el("mark", "", letters.slice(Math.max(at, start), end).join("")));
    at = end;
  }
  paragraphNode.replaceChildren(...parts, letters.slice(at).join(""));
}

function chunk(record, place) {
  const source = record.sources?.[place] ?? {};
  const where = [source.path ?? "chunk", source.page && `page ${source.page}`, source.ocr && "OCR"];
  where.push(source.headings?.at?.(-1), source.cited && "cited");
  const read = Object.values(record.evidence).flatMap((evidence) => [...evidence.verdicts, evidence.estimate ?? {}]);
  const text = el("p", "text");
  mark(text, chunkTexts[record.chunks[place]], read.flatMap((one) => one.quotes ?? []).filter((quote) => quote[1] === place + 1));
  const link = source.link && Object.assign(el("a", "", "open the page"), { href: source.link, target: "_blank", rel: "noreferrer" });
  return el("details", "chunk", el("summary", "", `[${place + 1}] ${where.filter(Boolean).join(" · ")}`, link && " · ", link), text);
}

function quoted(record, quote) {
  const [given, number, start, end] = quote;
  const text = given || Array.from(chunkTexts[record.chunks[number - 1]]).slice(start, end).join("");
  const link = number && el("button", "link", `[${number}]`);
  if (link) {
    link.title = "Show it in its chunk";
    link.onclick = () => {
      const shown = link.closest(".side").querySelectorAll(".chunk")[number - 1];
      mark(shown.lastChild, chunkTexts[record.chunks[number - 1]], [quote]);
      shown.open = true;
      shown.firstChild.focus();
      shown.scrollIntoView({ block: "nearest" });
    };
  }
  return el("small", "quote", link, link ? ` “${text}”` : `The judge read: ${text}`);
}

function wording(verdict, value) {
  if (isOfReference(verdict)) return value ? "covered" : verdict.contradicted ? "contradicted" : "missing";
  return ({ criterion: ["not met", "met"], whole: ["no", "yes"] }[verdict.label] ?? ["unsupported", "supported"])[value];
}

function statement(row, side, metric, verdict) {
  const record = row.now.records[side];
  const value = verdict.decided ?? verdict.verdict;
  const [label, flipped] = [wording(verdict, value), value !== verdict.verdict];
  const look = verdict.unsure ? "unsure warn" : flipped ? "person" : value ? "good" : label === "missing" ? "warn" : "bad";
  const names = [...new Set(verdict.opinions.map(who))].join(", ");
  const review = verdict.decided === null
    ? `The reviews conflict, so the judge's verdict stands. ${verdict.opinions.map((said) => `${who(said)}: ${wording(verdict, said.verdict)}`).join("; ")}. Flip or Confirm decides it.`
    : flipped ? `✎ Flipped by ${names}${draftOf(verdict)?.follows ? ", with its counterpart" : ""}. The judge said: ${wording(verdict, verdict.verdict)}.` : `✓ Confirmed by ${names}.`;
  return el("div", `statement ${look}`,
    el("div", "", el("b", "", `${label}${verdict.unsure ? " (unsure)" : ""} `), el("span", "", verdict.statement),
      verdict.pivotal && pivotalBadge(), unsavedBadge(verdict.opinions), verdict.opinions.length && el("small", "person", `${review} `, verdict.decided !== null && withdrawButton(row, side, verdict.opinions)),
      overruled(row, side, `${verdict.number} ${metric}`, (said) => wording(verdict, said.verdict)),
      verdict.reason && el("small", "", verdict.reason), ...(verdict.quotes ?? []).map((quote) => quoted(record, quote))),
    record.evidence[metric].open && record.scores[metric] !== null && verdictButtons(row, side, metric, verdict));
}

function estimate(record, metric) {
  const found = record.evidence[metric].estimate;
  return found && el("div", "estimated", el("b", "", `Estimate, not a score: ${formatEstimate(found.value)} `), found.reason,
    ...(found.quotes ?? []).map((quote) => quoted(record, quote)));
}

function metricSection(row, side, metric) {
  const record = row.now.records[side];
  const evidence = record.evidence[metric];
  const questions = (evidence.questions ?? []).map((text, place) => paragraph(`${formatScore(evidence.cosines?.[place] ?? 0)}  ${text}`));
  const parts = "factual" in evidence && evidence.cosines && !isCorrected(record, metric)
    && `Factual part ${formatScore(evidence.factual)}, cosine ${formatScore(evidence.cosines[0])}.`;
  const urgency = (verdict) => Boolean(evidence.verdicts[verdict.number - 1].unsure) + Boolean(verdict.pivotal);
  const verdicts = [...record.verdicts[metric]].sort((a, b) => urgency(b) - urgency(a));
  const unsure = record.unsure[metric];
  const change = record.scores[metric] === null ? "It rests on the old reference, and is left out until the run is judged again." : "A person changed this score.";
  return section(`${spaced(metric)}: ${shownScore(record, metric)}${unsure ? ` (${counted(unsure, "unsure verdict")})` : ""}`,
    isCorrected(record, metric) && paragraph(`✎ ${change} The judge gave ${formatScore(record.judged[metric])}.`, "person"),
    paragraph(evidence.reason, evidence.status === "failed" ? "bad" : "dim"), estimate(record, metric),
    ...(evidence.notes ?? []).map((note) => paragraph(note, "warn")),
    ...verdicts.map((verdict) => statement(row, side, metric, verdict)),
    verdicts.length && evidence.open && row.shared.includes(metric) && paragraph("Both runs were judged on the same texts here, so a correction holds for both.", "dim"),
    paragraph(evidence.unlisted && `The score rests on ${counted(evidence.unlisted, "unsure verdict")} not listed here.`, "warn"),
    paragraph(evidence.retraction && `The response also says that there is no answer: “${evidence.retraction}”`, "warn"),
    ...questions, paragraph(parts, "dim"),
    paragraph(evidence.raw_reply && `The judge replied: ${evidence.raw_reply}`, "dim"));
}

function timeline(record, side) {
  const bars = [];
  let clock = 0;
  for (const [stage, seconds] of Object.entries(record.usage)) {
    bars.push([stage, clock, seconds]);
    if (stage === "evaluator") { // the metrics run side by side
      for (const [metric, evidence] of Object.entries(record.evidence)) {
        const own = evidence.seconds ?? evidence.estimate?.seconds;
        if (own) bars.push([`· ${evidence.estimate ? "estimate" : spaced(metric)}`, clock, Math.min(own, seconds)]);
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

function sideOf(row, side) {
  const record = row.now.records[side];
  const title = twoRuns && el("h3", "", el("span", `key side${side}`), data.runs[side].name);
  const role = twoRuns && el("p", "dim", `The ${ROLES[side]}`);
  if (!record) return el("div", "side", title, role, paragraph("This run does not have the question.", "dim"));
  return el("div", "side", title, role,
    section(record.conversation ? `Earlier in ${record.conversation}` : "History", record.history?.length && el("div", "thread",
      ...record.history.map((turn) => el("p", `text ${turn.role === "user" ? "user" : ""}`, el("small", "", turn.role), turn.content)))),
    section("Question", paragraph(record.user_input), paragraph(record.judged_question && `Judged as: ${record.judged_question}`, "dim")),
    section("Searched for", record.rephrased_query !== record.user_input && paragraph(record.rephrased_query), paragraph(record.rephrasing?.reason, "dim")),
    record.reasoning && el("details", "dim", el("summary", "", "The model's reasoning, which is not judged"), paragraph(record.reasoning)),
    section("Response", paragraph(record.response || "(none)"),
      paragraph(record.cut_off && "The answer was cut off, by its token limit or by its server.", "bad"),
      paragraph(record.error && `Error: ${record.error}`, "bad"), paragraph(record.answer_line, "dim")),
    record.feedback && section(`The user rated it ${record.feedback.rating}`, paragraph(record.feedback.comment || "There is no comment.", "person"),
      paragraph(record.feedback.reference && `Proposed answer: ${record.feedback.reference}`, "person")),
    section("Reference", paragraph(record.reference, row.now.reference === null ? "" : "replaced"),
      paragraph(row.now.reference && `✎ Corrected by ${who(row.now.references[0])}: ${row.now.reference}`, "person"),
      paragraph(record.reference_documents?.join(", "), "dim"),
      paragraph(record.model_drafted && "The question and its reference are model-drafted.", "warn"),
      paragraph(record.stale && `The reference is stale. ${record.stale}`, "warn"),
      paragraph("unanswerable" in record && `The test set marks the question as ${record.unanswerable ? "un" : ""}answerable.`, "dim")),
    section("Diagnosis", paragraph(record.outdated && "Your corrections have changed the scores, so the earlier diagnosis no longer holds. A report that is built with them has the new one.", "person"),
      ...record.diagnosis.map((finding) => paragraph(`${finding.code}: ${finding.message}`, "warn"))),
    ...Object.keys(record.evidence).map((metric) => metricSection(row, side, metric)),
    section("Chunks", paragraph(record.chunks_unknown && "The answer came with none.", "dim"), ...record.chunks.map((_, place) => chunk(record, place))),
    section("Timeline", ...timeline(record, side)));
}

const sides = (row) => el("div", "sides", ...row.records.map((_, side) => sideOf(row, side)));
