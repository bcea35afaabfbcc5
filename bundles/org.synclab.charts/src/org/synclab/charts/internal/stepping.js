"use strict";
const [diagram, sheet, names, now, later, source, slider, back, forth] =
  ["diagram", "sheet", "names", "now", "later", "source", "slider", "back", "forth"].map(id => document.getElementById(id));
const steps = [...document.querySelectorAll("section")];
const last = steps.length - 1;
let current = 0;

function show(index) {
  steps[current].classList.remove("current");
  current = Math.max(0, Math.min(last, index));
  steps[current].classList.add("current");
  slider.value = current;
  back.disabled = current === 0;
  forth.disabled = current === last;
  markDiagram(steps[current].dataset);
  markSource(steps[current].dataset.lines.split(" "));
}

function markDiagram({left, right, y}) {
  const height = names.offsetHeight + "px";
  Object.assign(now.style, {height, left: left + "px", width: right - left + "px"});
  Object.assign(later.style, {height, left: right + "px", visibility: current === last ? "hidden" : "visible"});
  const middle = (names.offsetWidth + diagram.clientWidth) / 2;
  diagram.scrollLeft = Math.min((Number(left) + Number(right)) / 2 - middle, left - names.offsetWidth);
  diagram.scrollTop = y - diagram.clientHeight / 2;
}

function markSource(lines) {
  [...source.children].forEach((line, index) => line.classList.toggle("new", lines.includes(String(index + 1))));
  const first = source.querySelector(".new");
  if (first) {
    source.scrollTop = first.offsetTop - source.clientHeight / 3;
  }
}

// The address names the step, so that a link can lead to it.
function go(index) {
  show(index);
  location.replace("#" + steps[current].dataset.step);
}

function followAddress() {
  show(steps.findIndex(step => "#" + step.dataset.step === location.hash));
}

addEventListener("keydown", event => {
  const index = {ArrowLeft: current - 1, PageUp: current - 1, ArrowRight: current + 1, PageDown: current + 1, Home: 0, End: last}[event.key];
  if (index !== undefined && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    go(index);
  }
});
sheet.addEventListener("click", event => {
  const x = event.clientX - sheet.getBoundingClientRect().left;
  const index = steps.findIndex(step => x < step.dataset.right);
  if (!names.contains(event.target)) {
    go(index < 0 ? last : index);
  }
});
back.addEventListener("click", () => go(current - 1));
forth.addEventListener("click", () => go(current + 1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
slider.addEventListener("change", () => go(current));
addEventListener("hashchange", followAddress);
slider.max = last;
document.body.classList.add("stepping");
followAddress();
