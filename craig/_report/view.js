// The view: filters, order, page and opened rows. It lives in the address, from which controls and table are both set.
// Only one page of rows is ever in the document.

const PAGE = 100;
const MOST_OPTIONS = 200;
const CONTROLS = ["search", "diagnosis", "run", "tag", "unsure", "review", "topic", "sort"];
const all = (selector) => [...document.querySelectorAll(selector)];
const searchText = (row) => (row.text ??= folded([row.first.id, row.first.user_input, row.first.reference,
  ...row.records.flatMap((record) => [record?.response, record?.error])].join("\n")));

let view = new URLSearchParams();
let visible = rows;
const setting = (name) => view.get(name) ?? "";

// For each filter, the values that a row has.
const FILTERS = {
  diagnosis: (row) => [...new Set({ baseline: [row.now.records[0]], either: row.now.records }[setting("run")]?.flatMap(codes) ?? codes(row.now.records.at(-1)))],
  tag: (row) => row.tags,
  unsure: (row) => [unsureOf(row) ? "With unsure verdicts" : "Without unsure verdicts"],
  review: (row) => [row.pivotal && "Could change the decision", row.now.conflict && "Reviews conflict", row.now.said.length ? "Reviewed" : "Not reviewed"].filter(Boolean),
};

function offer(name) {
  const [control, counts] = [byId(name), new Map()];
  for (const value of rows.flatMap(FILTERS[name])) counts.set(value, (counts.get(value) ?? 0) + 1);
  const offered = new Map([...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_OPTIONS));
  if (setting(name)) offered.set(setting(name), counts.get(setting(name)) ?? 0);
  // An option that is there stays the same element, as the reader may be choosing it when further rows arrive.
  const [first, ...old] = control.options;
  const options = [...offered].sort().map(([value, count]) => Object.assign(
    old.find((option) => option.value === value) ?? new Option("", value),
    { text: `${value.slice(0, 60)} (${count})` },
  ));
  if (options.length !== old.length || options.some((option, place) => option !== old[place])) control.replaceChildren(first, ...options);
  control.value = setting(name);
}

function order() {
  const column = columns.find((found) => found.name === setting("sort").replace(/^-/, ""));
  if (column) return { column, key: column.key, sign: setting("sort").startsWith("-") ? -1 : 1 };
  return { key: (row) => (setting("sort") === "test set" ? row.place : -row.urgency), sign: 1 };
}

// The first page is there from the start. Any other view needs every row.
const isWaiting = () => !isLoaded() && [...view.keys()].some((name) => name !== "open" || !rows.slice(0, PAGE).some((row) => row.first.id === view.getAll("open").at(-1)));

function select() {
  const words = folded(setting("search")).split(/\s+/).filter(Boolean);
  const topic = data.topics[setting("topic") - 1]?.rows.map((place) => rows[place]);
  const { key, sign } = order();
  visible = (isWaiting() ? [] : topic ?? rows)
    .filter((row) => words.every((word) => searchText(row).includes(word))
      && Object.entries(FILTERS).every(([name, valuesOf]) => !setting(name) || valuesOf(row).includes(setting(name))))
    .map((row) => [key(row), row])
    .sort(([a], [b]) => (a === null || b === null ? (a === null) - (b === null) : sign * ((a > b) - (a < b))))
    .map(([, row]) => row);
}

const isOpen = (row) => view.getAll("open").includes(row.first.id);
const openedLast = (among) => view.getAll("open").map((id) => among.find((row) => row.first.id === id)).findLast(Boolean);

function currentPage() {
  const wanted = view.has("page") ? Math.floor(setting("page")) - 1 : Math.floor(visible.indexOf(openedLast(visible)) / PAGE);
  return Math.max(0, Math.min(wanted || 0, Math.ceil(visible.length / PAGE) - 1));
}

function draw() {
  const page = currentPage();
  const shown = visible.slice(page * PAGE, (page + 1) * PAGE);
  byId("rows").tBodies[0].replaceChildren(...shown.map((row) => lineOf(row, toggle)));
  for (const row of shown) showDetail(row, isOpen(row));
  const total = isLoaded() ? visible.length : data.total;
  for (const count of all(".count")) count.textContent = shown.length ? `${page * PAGE + 1}–${page * PAGE + shown.length} of ${total}` : isLoaded() ? "No rows" : "Loading the rows…";
  for (const button of all(".previous")) button.disabled = page === 0;
  for (const button of all(".next")) button.disabled = (page + 1) * PAGE >= total;
  const { column, sign } = order();
  all("#rows th").forEach((head, place) => {
    if (columns[place] === column) head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    else head.removeAttribute("aria-sort");
  });
  return shown;
}

function show() {
  Object.keys(FILTERS).forEach(offer);
  for (const name of CONTROLS) if (byId(name) && byId(name).value !== setting(name)) byId(name).value = setting(name);
  select();
  return draw();
}

function remember() {
  try {
    history.replaceState(null, "", `#${view}`);
  } catch { /* Safari refuses more than a hundred in ten seconds; the next change catches up */ }
}

function change(name, value) {
  for (const old of [name, "page", "open"]) view.delete(old);
  if (value) view.set(name, value);
  remember();
  show();
}

function toggle(row) {
  const others = view.getAll("open").filter((id) => id !== row.first.id);
  const opens = row.line.getAttribute("aria-expanded") !== "true";
  if (currentPage()) view.set("page", currentPage() + 1);
  view.delete("open");
  for (const id of opens ? [...others, row.first.id] : others) view.append("open", id);
  remember();
  showDetail(row, opens);
}

function turnPage(button, step) {
  change("page", currentPage() + 1 + step);
  if (button.disabled || button.closest(".below")) byId("rows").querySelector(".row")?.focus();
}

function fromAddress() {
  view = new URLSearchParams(location.hash.slice(1));
  const opened = openedLast(show());
  if (opened || [...CONTROLS, "page"].some(setting)) {
    (opened?.line ?? (view.has("topic") ? byId("topic") : null))?.focus();
    (opened?.line ?? byId("questions")).scrollIntoView();
  }
}

function showPending() {
  const shown = rows.flatMap((row) => row.now.said).filter((said) => said.mine);
  const withdrawals = own.steps.flat().filter((step) => contentOf(step) === undefined && step.replaces.some((entry) => !withdrawnBefore.has(entry.id)));
  const pending = new Set([...shown, ...withdrawals].map((step) => step.id)).size;
  byId("pending").hidden = !pending;
  byId("discarded").hidden = !discarded.flat().length;
  byId("pending-count").textContent = `✎ ${counted(pending, "correction")} of yours`;
  const unsaved = new Set([...shown.filter((said) => said.mine === "unsaved"), ...withdrawals.filter((step) => step.draft)].map((step) => step.id)).size;
  Object.assign(byId("unsaved"), unsaved ? { textContent: `${unsaved} not saved yet.`, className: "warn" } : { textContent: "All are saved.", className: "good" });
  byId("not-kept").hidden = canStore;
  byId("discard").textContent = "Discard";
  ["diagnosis", "unsure", "review"].forEach(offer);
}

function reassess() {
  for (const row of rows) row.now = assess(row);
  show();
  showPending();
}

for (const column of columns) {
  const head = el("th", "", el("button", "", spaced(column.name)));
  head.scope = "col";
  head.onclick = () => change("sort", setting("sort") === column.name ? `-${column.name}` : column.name);
  byId("rows").tHead.rows[0].append(head);
  byId("sort").append(new Option(`${spaced(column.name)}, lowest first`, column.name), new Option(`${spaced(column.name)}, highest first`, `-${column.name}`));
}
byId("topic")?.append(...data.topics.map((topic, place) => new Option(`${topic.title.slice(0, 60)} (${topic.rows.length})`, place + 1)));
for (const name of CONTROLS) byId(name)?.addEventListener(name === "search" ? "input" : "change", () => change(name, byId(name).value));
for (const button of all(".previous, .next")) button.onclick = () => turnPage(button, button.matches(".next") ? 1 : -1);
byId("export").onclick = () => whenLoaded(() => exportCsv(visible));
byId("reviewer").value = stored(NAME_KEY) ?? "";
byId("reviewer").oninput = () => stored(NAME_KEY, byId("reviewer").value);
byId("save").onclick = () => whenLoaded(() => {
  saveCorrections(byId("reviewer").value.trim());
  rows.filter((row) => row.now.said.length).forEach(refresh);
  showPending();
});
byId("discard").onclick = (event) => {
  if (byId("discard").textContent === "Discard") byId("discard").textContent = "Really discard?";
  else if (event.detail < 2) [discardOwn, reassess].forEach((step) => step()); // a double click is no second thought
};
byId("undo").onclick = () => [undoDiscard, reassess].forEach((step) => step());
addEventListener("hashchange", fromAddress);
addEventListener("pageshow", (event) => event.persisted && fromAddress());
addEventListener("storage", () => { readSteps(); reassess(); });
