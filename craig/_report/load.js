// Taking in the rows: those that the page has as they are at once, and then its packs, as packing.py made them.

function addRows(given) {
  for (const row of given) {
    const records = row.records.filter(Boolean);
    const any = (name) => records.some((record) => record[name]);
    for (const record of records) record.chunks = record.chunks.map((chunk) => (typeof chunk === "string" ? chunkTexts.push(chunk) - 1 : chunk));
    [row.first] = records;
    row.pivotal = records.some((record) => Object.values(record.evidence).some((found) => found.verdicts.some((verdict) => verdict.pivotal)));
    row.flags = [any("error") && "error", any("cut_off") && "cut off"].filter(Boolean);
    row.tags.push(...[any("model_drafted") && "model-drafted", any("stale") && "stale reference"].filter(Boolean), ...row.flags);
    repeats.set(row.question, repeats.get(row.question) ?? []).get(row.question).push(row);
    rows.push(row);
  }
  if (isLoaded()) rows.sort((a, b) => a.place - b.place);
  own.references.clear();
  for (const question of new Set(given.map((row) => row.question))) {
    for (const row of repeats.get(question)) row.now = assess(row);
  }
}

function unpacked(pack) {
  const letters = atob(pack.textContent);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  pack.remove();
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function loadPacks() {
  await new Promise((drawn) => { addEventListener("load", () => setTimeout(drawn, 100)); }); // the first rows come first
  const packs = all(".pack");
  if (!packs.length) return;
  for (const pack of packs) addRows(await unpacked(pack));
  if (!visible.length) fromAddress();
  else { // what is drawn stays, as the reader may be typing in it
    Object.keys(FILTERS).forEach(offer);
    select();
  }
  showPending();
}

addRows(data.rows);
fromAddress();
showPending();
const loading = loadPacks().catch((error) => {
  for (const count of all(".count")) Object.assign(count, { className: "count bad", textContent: "This file is damaged, or the browser is too old: most rows are missing." });
  throw error;
});
const whenLoaded = (step) => (isLoaded() ? step() : loading.then(step));
