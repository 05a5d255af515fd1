/** Building elements. Text only ever enters the page as text nodes, so a name stays a name. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */

/**
 * Attributes by name. `class` may be a list with gaps, `style` holds CSS properties, `onclick`
 * and the like are listeners, and `false` or `undefined` leaves an attribute out.
 * @typedef {Record<string, unknown>} Props
 */

const LEAVING = ["change", "blur"];

/** @type {HTMLInputElement | undefined} A field whose typing has not been reported as a change. */
let typedIn;
addEventListener("beforeinput", ({ target }) => {
  if (target instanceof HTMLInputElement) typedIn = target;
});
addEventListener("change", () => (typedIn = undefined), true);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  return furnish(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, props = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replace an element's children. Controls with a `data-keep` name carry on where they were: the
 * focus, what is being typed, and whether a fold is open.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const unfolded = [...element.querySelectorAll("details[open] > summary")];
  const typing = focused === typedIn && typedIn;
  // Chromium tells a field that it has been left when it is only being replaced.
  const hush = (/** @type {Event} */ event) => event.stopPropagation();
  for (const type of LEAVING) element.addEventListener(type, hush, true);
  element.replaceChildren(...nodes(children));
  for (const type of LEAVING) element.removeEventListener(type, hush, true);
  for (const summary of unfolded) twinOf(summary, element)?.parentElement?.setAttribute("open", "");
  const twin = focused && twinOf(focused, element);
  twin?.focus({ preventScroll: true });
  if (typing && twin instanceof HTMLInputElement) carryTyping(typing, twin);
}

/**
 * @param {HTMLInputElement} from
 * @param {HTMLInputElement} to
 */
function carryTyping({ value, selectionStart, selectionEnd }, to) {
  if (to.value !== value) {
    const report = () => typedIn === to && to.dispatchEvent(new Event("change", { bubbles: true }));
    to.addEventListener("blur", report, { once: true });
  }
  // Emptied first, so that the caret goes to the end in a field that will not say where it is.
  to.value = "";
  to.value = value;
  if (selectionStart !== null) to.setSelectionRange(selectionStart, selectionEnd);
  typedIn = to;
}

/**
 * The control that has taken the place of one that was redrawn, if any has.
 * @param {Element} control
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export function twinOf(control, within = document) {
  const name = control.getAttribute("data-keep");
  return name ? within.querySelector(`[data-keep="${CSS.escape(name)}"]`) : null;
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function furnish(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || value === null) continue;
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property, String(setting));
      }
    } else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) {
      element.setAttribute(name, "");
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}
