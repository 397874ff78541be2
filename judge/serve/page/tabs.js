import { button, html } from './dom.js';

/**
 * Tabs that the arrow keys move through.
 * @param {{title: string | Node, panel: HTMLElement, onShow?: () => unknown}[]} pages
 */
export function tabs(pages) {
    const select = (/** @type {number} */ chosen) => pages.forEach(({ panel, onShow }, at) => {
        heads[at].setAttribute('aria-selected', String(at === chosen));
        heads[at].tabIndex = at === chosen ? 0 : -1;
        panel.hidden = at !== chosen;
        if (at === chosen && onShow) onShow();
    });
    const heads = pages.map(({ title }, at) => button(title, () => select(at), {
        role: 'tab',
        keydown: (/** @type {KeyboardEvent} */ { key }) => {
            if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
            const next = (at + pages.length + (key === 'ArrowLeft' ? -1 : 1)) % pages.length;
            select(next);
            heads[next].focus();
        },
    }));
    select(0);
    return [html('div', { role: 'tablist' }, heads),
        html('div', { role: 'tabpanel', tabindex: 0 }, pages.map(({ panel }) => panel))];
}

/**
 * Brings a tab to the front, and gives it the focus.
 * @param {HTMLElement} title
 */
export function showTab(title) {
    const head = /** @type {HTMLElement} */ (title.parentElement);
    head.click();
    head.focus();
}
