// The controls that correct a row.

const who = (said) => (said.mine ? "you" : said.by);
const isOwn = (said) => own.ids.has(said.id);

function reassessRepeats(row) {
  repeats.get(row.question).forEach(refresh);
  showPending();
}

// `choose` gets the slot's corrections as they are without the reader's draft. It gives a new one, and those to withdraw.
function amend(row, sides, slot, choose) {
  const places = placesOf(row).filter(([, side]) => sides.includes(side));
  const about = slot === "reference" ? repeats.get(row.question).flatMap(placesOf) : places;
  takeBackDrafts((step, side) => step.slot === slot && about.some((place) => place[1] === side && place[0].id === step.row));
  addStep(places, slot, ...choose(saidOn(row, places[0][1]).filter((said) => slotOf(said) === slot)));
  reassessRepeats(row);
}

// Where both runs were judged on the same texts, a correction of one alone would tilt the comparison.
const sidesFor = (row, side, said) => ("reference" in said || row.shared.includes(said.metric) ? [0, 1] : [side]);

const stems = (text) => new Set(folded(text).match(/[\p{L}\p{N}]+/gu)?.map((word) => word.slice(0, 5)));

// A judge that overlooks a fact in the response errs twice: it calls that statement unsupported, and the reference's missing.
// So a statement and a fact are counterparts if they have one verdict, and each resembles the other most.
function counterpartOf(verdicts, verdict) {
  const closest = (one) => {
    const own = stems(one.statement);
    const fit = (other) => [...stems(other.statement)].filter((stem) => own.has(stem)).length + (other.verdict === one.verdict) / 2;
    const [best, second] = verdicts.filter((other) => isOfReference(other) !== isOfReference(one)).sort((a, b) => fit(b) - fit(a));
    return best?.verdict === one.verdict && !(second && fit(second) === fit(best)) ? best : null;
  };
  const found = closest(verdict);
  return found && closest(found) === verdict ? found : null;
}

const draftOf = (verdict) => own.steps.flat().find((step) => step.draft === thisPage && verdict.opinions.some((said) => said.id === step.id));

// The counterpart `follows` a flip until the reader decides on it too.
function decide(row, side, metric, verdict, value) {
  const contentFor = (one) => ({ metric, number: one.number, statement: one.statement, judge: one.verdict, verdict: value });
  const [content, draft] = [contentFor(verdict), draftOf(verdict)];
  const takesBack = verdict.decided === value && verdict.opinions.some(isOwn) && !draft?.follows;
  const counterpart = counterpartOf(row.now.records[side].verdicts[metric], verdict);
  const follows = counterpart && (!counterpart.opinions.length || draftOf(counterpart)?.follows);
  amend(row, sidesFor(row, side, content), slotOf(content), (others) => (takesBack
    ? [null, draft ? [] : others.filter(isOwn)]
    : [content, others.filter((said) => isOwn(said) || said.verdict !== value)]));
  if (!follows) return;
  const flipped = !takesBack && value !== verdict.verdict ? { ...contentFor(counterpart), follows: slotOf(content) } : null;
  amend(row, sidesFor(row, side, content), slotOf(contentFor(counterpart)), () => [flipped, []]);
}

function withdrawButton(row, side, corrections) {
  const [said] = corrections;
  const button = el("button", "link withdraw", "Withdraw");
  button.setAttribute("aria-label", `Withdraw the correction by ${corrections.map(who).join(", ")}`);
  button.onclick = () => {
    const isHere = (step) => row.records.some((record) => record?.digest === step.answer && record.id === step.row);
    takeBackDrafts((step, each) => corrections.some((one) => one.id === step.id)
      || (step.follows === slotOf(said) && isHere(step) && sidesFor(row, side, said).includes(each)));
    const places = placesOf(row).filter(([, each]) => sidesFor(row, side, said).includes(each));
    addStep(places, `without ${said.id}`, null, corrections.filter((one) => !one.mine || isOwn(one)));
    reassessRepeats(row);
    row.detail.querySelector(".review").replaceWith(reviewBox(row));
  };
  return button;
}

// The choice is a correction of its own, so that two people who choose otherwise are in conflict again.
function useButton(row, said) {
  const button = el("button", "link use", "Use this one");
  button.onclick = () => {
    amend(row, [0, 1], "reference", (others) => [{ reference: said.reference }, others.filter((one) => one.id !== said.id || isOwn(one))]);
    row.detail.querySelector(".review").replaceWith(reviewBox(row));
  };
  return button;
}

const opinion = (said, text, button) => el("small", "person text", `${who(said)}: ${text} `, button);

function overruled(row, side, slot, wordingOf) {
  const places = placesOf(row).filter(([, each]) => each === side || slot === "reference" || row.shared.includes(slot.replace(/^\d+ /, "")));
  const found = places.flatMap(([record]) => (own.overruled.get(record.id) ?? []).filter((said) => said.answer === record.digest && slotOf(said) === slot));
  return found.length && el("small", "dim text overruled", `Overruled. ${[...new Set(found.map((said) => `${said.by}: ${wordingOf(said)}`))].join("; ")}`);
}

function verdictButtons(row, side, metric, verdict) {
  return el("div", "actions", ...[["Flip", 1 - verdict.verdict], ["Confirm", verdict.verdict]].map(([name, value]) => {
    const button = el("button", name.toLowerCase(), name);
    button.dataset.key = JSON.stringify([name, side, metric, verdict.number]);
    button.setAttribute("aria-pressed", verdict.decided === value);
    button.setAttribute("aria-label", `${name} the judge's verdict: ${verdict.statement}`);
    button.onclick = () => decide(row, side, metric, verdict, value);
    return button;
  }));
}

function field(title, className, text, onInput) {
  const area = Object.assign(el("textarea", className), { value: text, rows: 2, oninput: () => onInput(area.value) });
  return el("label", "", title, area);
}

// What stands below the two fields. It is drawn again as the reader types.
function belowFields(row) {
  const last = row.records.findLastIndex(Boolean);
  const { references } = row.now;
  const isDisputed = references.length > 0 && agreed(references.map((said) => squashed(said.reference))) === null;
  const notes = placesOf(row).flatMap(([, side]) => row.now.records[side].said.filter((said) => "note" in said && !said.mine).map((said) => [side, said]));
  return [
    el("div", "said", paragraph(isDisputed && "The reviews conflict, so the run's reference stands. Choose one, or type another.", "warn"),
      ...references.filter((said) => isDisputed || !said.mine).map((said) => opinion(said, squashed(said.reference), isDisputed ? useButton(row, said) : withdrawButton(row, last, [said]))),
      overruled(row, last, "reference", (said) => squashed(said.reference))),
    el("div", "said", ...notes.map(([side, said]) => opinion(said, said.note, withdrawButton(row, side, [said])))),
  ];
}

// The reference is the question's, so it is corrected in every run and repeat. A note goes with the last run.
function reviewBox(row) {
  const last = row.records.findLastIndex(Boolean);
  const myNote = row.now.records[last].said.findLast((said) => "note" in said && isOwn(said))?.note ?? "";
  const below = belowFields(row);
  const typeReference = (text) => amend(row, [0, 1], "reference", (others) => {
    if (!text.trim()) return [null, others.filter(isOwn)];
    if (isOriginal(row, text)) return [null, others];
    return agreed(others.map((said) => squashed(said.reference))) === squashed(text) ? [null, []] : [{ reference: text }, others];
  });
  const typeNote = (text) => amend(row, [last], "note", (others) => (others.some((said) => isOwn(said) && said.note === text)
    ? [null, []]
    : [text.trim() ? { note: text } : null, others.filter(isOwn)]));
  return el("div", "review",
    el("div", "", field("Correct the reference", "reference", row.now.reference ?? row.first.reference ?? "", typeReference), below[0]),
    el("div", "", field("Leave a note", "note", myNote, typeNote), below[1]));
}
