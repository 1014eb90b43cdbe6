/** Making elements. Text only ever goes in as text, so no word can become markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props attributes, and listeners as `onclick`
 * @param {(Child | Child[])[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  put(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props} props
 * @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/** @type {(tag: string, props?: Props, ...children: (Child | Child[])[]) => SVGElement} */
export const svg = (tag, props = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function put(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Set CSS variables. The content security policy allows no style attribute.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} variables
 */
export function sized(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** @type {(label: Child, onclick: (event: MouseEvent) => unknown, props?: Props) => HTMLButtonElement} */
export const button = (label, onclick, props = {}) =>
  h("button", { type: "button", onclick, ...props }, label);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text what a screen reader should say */
export function announce(text) {
  put(/** @type {Element} */ (document.getElementById("announcer")), text);
}

/** @type {(content: Blob, name: string) => void} */
export const download = (content, name) => {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

/** @type {(input: HTMLInputElement, signal: AbortSignal) => void} */
export const catchTyping = (input, signal) => {
  /** @param {KeyboardEvent} event */
  const focus = (event) => {
    const elsewhere = /** @type {Element} */ (event.target).closest("input, select, textarea");
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (!elsewhere && plain && /^(\p{L}|Backspace)$/u.test(event.key)) input.focus();
  };
  document.addEventListener("keydown", focus, { signal });
};
