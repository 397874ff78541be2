// Makes elements. Text goes in only as text nodes, so nothing is ever read as markup.

/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown)>} Attributes */

/** @param {Element} parent @param {(Child | Child[])[]} children */
export function fill(parent, ...children) {
    parent.replaceChildren();
    for (const child of children.flat()) if (child) parent.append(child);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener, such as `click`.
 * @param {(Child | Child[])[]} children
 */
function complete(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === 'function') element.addEventListener(name, value);
        else if (value !== false) element.setAttribute(name, value === true ? '' : String(value));
    }
    fill(element, children.flat());
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
    return complete(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children */
export function svg(tag, attributes, ...children) {
    return complete(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string | Node} label @param {() => unknown} click @param {Attributes} attributes */
export function button(label, click, attributes = {}) {
    return html('button', { type: 'button', click: () => click(), ...attributes }, label);
}

/** @param {string} label @param {HTMLElement} control @param {string} help */
export function field(label, control, help = '') {
    return html('label', { class: 'field' }, html('span', {}, label), control,
        help && html('small', { class: 'dim' }, help));
}

/** @param {Attributes} attributes @param {() => unknown} onSubmit @param {(Child | Child[])[]} children */
export function form(attributes, onSubmit, ...children) {
    const element = html('form', attributes, ...children);
    element.addEventListener('submit', (event) => {
        event.preventDefault();
        onSubmit();
    });
    return element;
}

/** @param {string} tone @param {string} text @param {Child[]} buttons */
export function noticeRow(tone, text, ...buttons) {
    return html('div', { class: `notice ${tone} row` }, html('span', { class: 'grow' }, text), buttons);
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
    html('a', { href, download: name }).click();
}

/** @param {string[]} items */
export function bullets(items) {
    return items.length > 0 && html('ul', {}, items.map((item) => html('li', {}, item)));
}

/** @param {unknown} error */
export function errorBox(error) {
    return html('p', { class: 'notice bad', role: 'alert' }, messageOf(error));
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

/** @param {Language[]} languages @param {string} chosen */
export function languageChoice(languages, chosen) {
    return html('select', { name: 'language' }, languages.map(({ name, title }) =>
        html('option', { value: name, selected: name === chosen }, title)));
}
