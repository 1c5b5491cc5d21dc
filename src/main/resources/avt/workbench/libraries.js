export { html, nothing, render } from "./webjars/lit-html/3.3.2/lit-html.js";
export { guard } from "./webjars/lit-html/3.3.2/directives/guard.js";
export { live } from "./webjars/lit-html/3.3.2/directives/live.js";
export { repeat } from "./webjars/lit-html/3.3.2/directives/repeat.js";
export { unsafeHTML } from "./webjars/lit-html/3.3.2/directives/unsafe-html.js";
export { default as Sortable } from "./webjars/sortablejs/1.15.6/modular/sortable.esm.js";
export { default as uPlot } from "./webjars/uplot/1.6.30/dist/uPlot.esm.js";
export const { CodeMirror } = window;
