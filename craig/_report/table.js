// The table: filters, sorting, paging and the CSV export. Only one page of rows is ever in the document.

const PAGE = 100;
const MOST_TAG_VALUES = 200;
const byId = (id) => document.getElementById(id);
const twoRuns = data.runs.length > 1;
const codes = (record) => (record ? (record.diagnosis.length ? record.diagnosis.map((d) => d.code) : ["healthy"]) : []);

const rows = data.rows.map((records) => {
  const first = records.find(Boolean);
  const [before, after] = records.map((record) => valueOf(record, data.deciding));
  return {
    records,
    first,
    change: twoRuns && before !== null && after !== null ? after - before : null,
    unsure: records.reduce((sum, record) => sum + unsureIn(record), 0),
    codes: [...new Set(records.flatMap(codes))],
    tags: [
      ...Object.entries(first.tags ?? {}).filter(([name]) => name !== "reference_contexts").map(([name, value]) => `${name}: ${value}`),
      ...(records.some((record) => record?.model_drafted) ? ["model-drafted"] : []),
      ...(records.some((record) => record?.stale) ? ["stale reference"] : []),
    ],
    text: [first.id, first.user_input, first.reference, ...records.map((r) => r?.response)].join("\n").toLowerCase(),
  };
});

function changeCell({ change }) {
  if (change === null) return el("td", "dim", "–");
  if (Math.abs(change) < 0.005) return el("td", "number dim", "0.00");
  return el("td", `number ${change > 0 ? "good" : "bad"}`, `${change > 0 ? "+" : "−"}${formatScore(Math.abs(change))}`);
}

const doubtOf = (row) => (row.unsure ? "With unsure verdicts" : "Without unsure verdicts");
const unsureColumn = {
  title: "unsure",
  key: (row) => row.unsure,
  cell: (row) => el("td", `number ${row.unsure ? "warn" : "dim"}`, row.records.map((record) => (record ? unsureIn(record) : "–")).join(" → ")),
};

const columns = [
  { title: "question", key: (row) => row.first.user_input.toLowerCase(), cell: (row) => el("td", "", row.first.user_input.slice(0, 300)) },
  ...(twoRuns ? [{ title: "change", key: (row) => row.change, cell: changeCell }] : []),
  ...(rows.some((row) => row.unsure) ? [unsureColumn] : []),
  ...data.metrics.map((metric) => ({
    title: spaced(metric),
    key: (row) => valueOf(row.records.at(-1), metric),
    cell: (row) => {
      const shown = row.records.map((record) => shownScore(record, metric));
      const marked = row.records.flatMap((record, side) => [side ? " → " : "", shown[side], doubtMark(record?.unsure[metric])]);
      return el("td", shown.includes("failed") ? "number bad" : "number", ...marked);
    },
  })),
  {
    title: "diagnosis",
    key: (row) => codes(row.records.at(-1)).join(),
    cell: (row) => el("td", "dim", [...new Set(row.records.map((record) => codes(record).join(", ")))].join(" → ")),
  },
];

let visible = rows;
let page = 0;
let order = null;

function toggle(line, row) {
  const open = line.getAttribute("aria-expanded") === "true";
  line.setAttribute("aria-expanded", String(!open));
  if (open) return line.nextSibling.remove();
  const cell = el("td", "", el("div", "sides", ...row.records.map(detail)));
  cell.colSpan = columns.length;
  line.after(el("tr", "detail", cell));
}

function draw() {
  const lines = visible.slice(page * PAGE, (page + 1) * PAGE).map((row) => {
    const line = el("tr", "row", ...columns.map((column) => column.cell(row)));
    line.tabIndex = 0;
    line.setAttribute("aria-expanded", "false");
    line.onclick = () => toggle(line, row);
    line.onkeydown = (event) => event.key === "Enter" && toggle(line, row);
    return line;
  });
  byId("rows").tBodies[0].replaceChildren(...lines);
  byId("count").textContent = lines.length ? `${page * PAGE + 1}–${page * PAGE + lines.length} of ${visible.length}` : "No rows";
  byId("previous").disabled = page === 0;
  byId("next").disabled = (page + 1) * PAGE >= visible.length;
}

function select() {
  const [text, code, tag, doubt] = [byId("search").value.toLowerCase(), byId("diagnosis").value, byId("tag").value, byId("unsure").value];
  visible = rows.filter((row) => row.text.includes(text) && (!code || row.codes.includes(code)) && (!tag || row.tags.includes(tag))
    && (!doubt || doubtOf(row) === doubt));
  if (order) {
    visible.sort((first, second) => {
      const [a, b] = [order.column.key(first), order.column.key(second)];
      return a === null || b === null ? (a === null) - (b === null) : order.sign * ((a > b) - (a < b));
    });
  }
  page = 0;
  draw();
}

function offer(id, values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_TAG_VALUES);
  byId(id).append(...commonest.sort().map(([value, count]) => new Option(`${value.slice(0, 60)} (${count})`, value)));
  byId(id).onchange = select;
}

function csvCell(value) {
  if (typeof value === "number") return String(value);
  const text = String(value ?? "");
  // A leading apostrophe keeps a spreadsheet from running the cell as a formula.
  return `"${(/^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function unsureStatements(record) {
  return Object.entries(record.evidence).flatMap(([metric, evidence]) =>
    evidence.verdicts.filter((verdict) => verdict.unsure).map((verdict) => `${metric}: ${verdict.statement}`)).join(" | ");
}

function exportCsv() {
  const header = ["run", "id", "user_input", "reference", "response", ...data.metrics, "diagnosis", "tags", "unanswerable",
    "reference_covered", "reference_contradicted", "response_words", "unsure_verdicts", "unsure_statements"];
  const lines = visible.flatMap((row) => row.records.flatMap((record, side) => record ? [[
    data.runs[side], record.id, record.user_input, record.reference, record.response,
    ...data.metrics.map((metric) => valueOf(record, metric)), codes(record).join(" "), row.tags.join("; "), record.unanswerable,
    record.answer.coverage, record.answer.contradicted, record.answer.words, unsureIn(record), unsureStatements(record),
  ]] : []));
  const text = [header, ...lines].map((cells) => cells.map(csvCell).join(",")).join("\r\n");
  const link = el("a");
  link.href = URL.createObjectURL(new Blob([`\ufeff${text}\r\n`], { type: "text/csv" }));
  link.download = "scores.csv";
  link.click();
}

for (const column of columns) {
  const head = el("th", "", el("button", "", column.title));
  head.onclick = () => {
    order = { column, sign: order?.column === column ? -order.sign : 1 };
    for (const other of head.parentNode.children) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", order.sign > 0 ? "ascending" : "descending");
    select();
  };
  byId("rows").tHead.rows[0].append(head);
}
offer("diagnosis", rows.flatMap((row) => row.codes));
offer("tag", rows.flatMap((row) => row.tags));
offer("unsure", rows.map(doubtOf));
byId("search").oninput = select;
byId("export").onclick = exportCsv;
byId("previous").onclick = () => { page -= 1; draw(); };
byId("next").onclick = () => { page += 1; draw(); };
draw();
