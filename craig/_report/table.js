// The rows, and how each is drawn as a line of the table.

const codes = (record) => record?.codes ?? [];
const unsureIn = (record) => sum(Object.values(record?.unsure ?? {}));
const unsureOf = (row) => sum(row.now.records.map(unsureIn));

const rows = data.rows.map((given, place) => {
  const row = { ...given, place, first: given.records.find(Boolean) };
  const any = (name) => row.records.some((record) => record?.[name]);
  const evidence = row.records.flatMap((record) => Object.values(record?.evidence ?? {}));
  const verdicts = evidence.flatMap((found) => found.verdicts);
  row.now = assess(row);
  row.pivotal = verdicts.some((verdict) => verdict.pivotal);
  // By the judge's doubt alone, so that a row keeps its place while it is reviewed, and in a colleague's browser.
  row.urgency = 2 * row.pivotal + (verdicts.some((verdict) => verdict.unsure) || evidence.some((found) => found.unlisted));
  row.flags = [any("error") && "error", any("cut_off") && "cut off"].filter(Boolean);
  row.tags = [
    ...Object.entries(row.first.tags ?? {}).filter(([name]) => name !== "reference_contexts").map(([name, value]) => `${name}: ${value}`),
    ...[any("model_drafted") && "model-drafted", any("stale") && "stale reference"].filter(Boolean), ...row.flags,
  ];
  return row;
});
const estimated = [...new Set(rows.flatMap((row) => row.records.flatMap((record) => Object.keys(record?.estimates ?? {}))))];

function changeOf(row) {
  const [before, after] = row.now.records.map((record) => record?.scores[data.deciding] ?? null);
  return twoRuns && before !== null && after !== null ? Math.round((after - before) * 1e9) / 1e9 : null;
}

function changeCell(row) {
  const change = changeOf(row);
  if (change === null) return el("td", "dim", "–");
  if (Math.abs(change) < 0.005) return el("td", "number dim", "0.00");
  return el("td", `number ${change > 0 ? "good" : "bad"}`, `${change > 0 ? "+" : "−"}${formatScore(Math.abs(change))}`);
}

function questionCell(row) {
  const reviewed = row.now.said.length && badge(row.now.conflict ? "reviews conflict" : "✎ reviewed", row.now.conflict ? "warn" : "person");
  return el("td", "", row.first.user_input.slice(0, 300), el("small", "dim", el("span", "id", row.first.id),
    ...row.flags.map((flag) => badge(flag, "bad")), row.pivotal && pivotalBadge(), reviewed));
}

function scoreCell(row, metric) {
  const shown = row.now.records.map((record) => shownScore(record, metric));
  const parts = row.now.records.flatMap((record, side) => [
    side ? " → " : "",
    isCorrected(record, metric)
      ? Object.assign(el("span", "person", `${shown[side]} ✎`), { title: `Changed by a person. The judge gave ${formatScore(record.judged[metric] ?? 0)}.` })
      : shown[side],
    record?.unsure[metric] && Object.assign(el("abbr", "doubt", "?"), { title: `Rests on ${counted(record.unsure[metric], "unsure verdict")}` }),
  ]);
  return el("td", shown.includes("failed") ? "number bad" : "number", ...parts);
}

function estimateCell(row, metric) {
  const values = row.records.map((record) => record?.estimates?.[metric]);
  const texts = values.map((value) => (value === undefined ? "–" : formatEstimate(value)));
  return el("td", "number estimate", values.some((value) => value !== undefined) ? texts.join(" → ") : "–");
}

const columns = [
  { name: "question", key: (row) => row.first.user_input.toLowerCase(), cell: questionCell },
  twoRuns && { name: "change", key: changeOf, cell: changeCell },
  rows.some((row) => row.urgency % 2 || unsureOf(row)) && {
    name: "unsure",
    key: unsureOf,
    cell: (row) => el("td", `number ${unsureOf(row) ? "warn" : "dim"}`, row.now.records.map((record) => (record ? unsureIn(record) : "–")).join(" → ")),
  },
  ...data.metrics.map((metric) => ({
    name: metric,
    key: (row) => row.now.records.at(-1)?.scores[metric] ?? null,
    cell: (row) => scoreCell(row, metric),
  })),
  ...estimated.map((metric) => ({
    name: `estimated_${metric}`,
    key: (row) => row.records.at(-1)?.estimates?.[metric] ?? null,
    cell: (row) => estimateCell(row, metric),
  })),
  {
    name: "diagnosis",
    key: (row) => codes(row.records.at(-1)).join(),
    cell: (row) => el("td", "dim", [...new Set(row.records.map((record) => codes(record).join(", ")))].join(" → ")),
  },
].filter(Boolean);

function cellsOf(row) {
  return columns.map((column) => {
    const cell = column.cell(row);
    cell.dataset.label = spaced(column.name);
    return cell;
  });
}

function showDetail(row, isOpen) {
  row.line.setAttribute("aria-expanded", isOpen);
  if (!isOpen) return row.detail?.remove();
  row.detail = el("tr", "detail", Object.assign(el("td", "", sides(row), reviewBox(row)), { colSpan: columns.length }));
  row.line.after(row.detail);
}

function lineOf(row, toggle) {
  const line = (row.line = el("tr", "row", ...cellsOf(row)));
  line.tabIndex = 0;
  line.onclick = () => toggle(row);
  line.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle(row);
  });
  return line;
}

// After a correction. The text fields stay as they are, as the reader may be typing.
function refresh(row) {
  row.now = assess(row);
  row.line?.replaceChildren(...cellsOf(row));
  showPending();
  if (!row.detail?.isConnected) return;
  const focused = document.activeElement?.dataset.key;
  const old = row.detail.querySelector(".sides");
  const opened = [...old.querySelectorAll("details")].map((found) => found.open);
  old.replaceWith(sides(row));
  const below = belowFields(row);
  row.detail.querySelectorAll(".said").forEach((found, place) => found.replaceWith(below[place]));
  row.detail.querySelectorAll("details").forEach((found, place) => { found.open = opened[place]; });
  if (focused) [...row.detail.querySelectorAll("button")].find((button) => button.dataset.key === focused)?.focus();
}
