// What the reader has done, which the browser keeps for each run. A step is a correction, or withdraws some, or both.
// It `replaces` only what the reader had before their eyes, so a colleague's opinion that arrives later is a conflict.

const NAME_KEY = "craig-reviewer";
const storeKeys = data.runs.map((run) => `craig-reviews:${run.id}:${run.name}`);
const thisPage = storeKeys.join(" ");
const DISCARDED_KEY = `craig-discarded:${thisPage}`;
const slotOf = (said) => said.slot ?? ("verdict" in said ? `${said.number} ${said.metric}` : "reference" in said ? "reference" : "note");
const contentOf = (said) => said.verdict ?? said.reference ?? said.note;
const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
let canStore = true;

function stored(key, value, place = "localStorage") {
  try {
    return value === undefined ? JSON.parse(window[place].getItem(key)) : window[place].setItem(key, JSON.stringify(value));
  } catch {
    canStore = false;
    return null;
  }
}

function grouped(items, keyOf) {
  const found = new Map();
  for (const item of items) found.set(keyOf(item), found.get(keyOf(item)) ?? []).get(keyOf(item)).push(item);
  return found;
}

const onceEach = (items) => [...grouped(items, (item) => JSON.stringify([item.id, contentOf(item)])).values()].map(([first]) => first);
const loaded = data.runs.map((run) => grouped(run.corrections, (said) => said.row));
const loadedIds = new Set(data.runs.flatMap((run) => run.corrections.map((said) => said.id)));
const withdrawnBefore = new Set(data.withdrawn.map((entry) => entry.id));
let discarded = stored(DISCARDED_KEY, undefined, "sessionStorage") ?? storeKeys.map(() => []);
let own; // `steps` for each run, and what follows from them

function holdSteps(steps) {
  const withdrawn = onceEach([...data.withdrawn, ...steps.flat().flatMap((step) => step.replaces)]);
  own = {
    steps,
    withdrawn,
    ids: new Set(steps.flat().map((step) => step.id)),
    gone: new Set(withdrawn.map((entry) => entry.id)),
    byRow: steps.map((list) => grouped(list, (step) => step.row)),
    overruled: grouped(withdrawn.flatMap((entry) => entry.was ?? []), (said) => said.row),
    references: new Map(), // by question, as they are asked for
  };
}

function keepSteps(steps) {
  steps.forEach((list, side) => stored(storeKeys[side], list));
  holdSteps(steps);
}

// Another tab may have added some. Those of an earlier release have no id.
function readSteps() {
  const kept = storeKeys.map((key) => stored(key) ?? []);
  if (!canStore && own) return;
  const twinOf = (step, side) => loaded[side].get(step.row)?.find((said) => slotOf(said) === slotOf(step) && contentOf(said) === contentOf(step));
  const steps = kept.map((list, side) => list.map((step) => (step.id ? step : { ...step, id: twinOf(step, side)?.id ?? newId(), replaces: [] })));
  (kept.flat().every((step) => step.id) ? holdSteps : keepSteps)(steps);
}

// A step that has not left this page is simply taken back, and what it had replaced returns.
function takeBackDrafts(isMeant) {
  readSteps();
  keepSteps(own.steps.map((list, side) => list.filter((step) => step.draft !== thisPage || !isMeant(step, side))));
}

// `places` are the records that it is about, each with its side. Another person's opinion stays in the file, as `was`.
function addStep(places, slot, content, replaced) {
  if (!content && !replaced.length) return;
  const replaces = replaced.map(({ mine, ...said }) => (own.ids.has(said.id) || "note" in said ? { id: said.id } : { id: said.id, was: said }));
  const step = { id: newId(), slot, ...content, replaces, draft: thisPage };
  const on = (side) => places.filter((place) => place[1] === side).map(([record]) => ({ ...step, ...placeOf(record) }));
  keepSteps(own.steps.map((list, side) => [...list, ...on(side)]));
}

const placeOf = (record) => ({ row: record.id, question: record.user_input, answer: record.digest });

function markSaved() {
  keepSteps(own.steps.map((list) => list.map(({ draft, ...step }) => step)));
}

// What is discarded can be brought back until the tab is closed.
function discardOwn() {
  readSteps();
  discarded = own.steps.map((list, side) => [...discarded[side], ...list]);
  stored(DISCARDED_KEY, discarded, "sessionStorage");
  keepSteps(storeKeys.map(() => []));
}

function undoDiscard() {
  readSteps();
  keepSteps(own.steps.map((list, side) => [...discarded[side], ...list]));
  discarded = storeKeys.map(() => []);
  stored(DISCARDED_KEY, discarded, "sessionStorage");
}

readSteps();
