const setup = JSON.parse(document.getElementById("setup").textContent);
const form = document.getElementById("paper");
const fields = [...form.querySelectorAll("[name]")];
const studentField = fields[0];
const store = `betahat:${setup.assignment}:${setup.pool ? "pool" : setup.only}`;
let variant = setup.only;

// The same sum as zlib.crc32, by which the grader finds a student's variant.
function crc32(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const fileLink = (text) => URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
const isTick = (field) => field.type === "radio" || field.type === "checkbox";

function showNumbers() {
  if (setup.pool) {
    // The same folding as the grader's, in values/ids.py.
    const id = studentField.value.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
    variant = String((crc32(id) % setup.pool) + 1);
    document.getElementById("problems").hidden = !id;
    document.getElementById("variant").textContent = id ? `You have variant ${variant}.` : "Type your id to see your questions.";
    for (const place of form.querySelectorAll("[data-place]"))
      place.lastElementChild.replaceChildren(place.querySelector(`[data-variant="${variant}"]`).content.cloneNode(true));
  }
  for (const link of form.querySelectorAll("[data-file]")) link.href = fileLink(setup.files[variant][link.dataset.file]);
}

function answers() {
  const typed = new Map([["variant", variant]]);
  for (const field of fields.filter((field) => !isTick(field) || field.checked)) {
    const text = field.value.trimEnd().replace(/\n/g, "\n  ");
    typed.set(field.name, typed.has(field.name) ? `${typed.get(field.name)}, ${text}` : text.includes("\n") ? `\n  ${text}` : text.trim());
  }
  return typed;
}

form.addEventListener("input", (event) => {
  if (event.target === studentField) showNumbers();
  try {
    localStorage.setItem(store, JSON.stringify(fields.filter((field) => !isTick(field) || field.checked).map((field) => [field.name, field.value])));
  } catch {
    document.getElementById("saved").textContent = "This browser cannot keep your work. Save the file before you close the page.";
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = answers();
  const text = setup.blank.replace(/^([^#\s:]+): .*$/gm, (line, name) => (typed.has(name) ? `${name}: ${typed.get(name)}` : line));
  const download = `${setup.assignment}-${studentField.value.trim().replace(/[^\w.@-]+/g, "-")}.txt`;
  Object.assign(document.createElement("a"), { href: fileLink(text), download }).click();
  document.getElementById("saved").textContent = `Saved as ${download}. Hand that file in.`;
});

try {
  for (const [name, value] of JSON.parse(localStorage.getItem(store)) ?? [])
    for (const field of fields.filter((field) => field.name === name))
      if (isTick(field)) field.checked ||= field.value === value;
      else field.value = value;
} catch {
  // Without storage the form still works; it only starts empty.
}
showNumbers();
