import { button, errorBox, fill, form, html } from './dom.js';

/**
 * Shows a form above the page until `act` succeeds or it is cancelled.
 * @param {string} title
 * @param {Child[]} fields
 * @param {string} verb
 * @param {(cancelled: AbortSignal) => Promise<(() => unknown) | void>} act May return what to do once
 *     the form has closed.
 */
export function ask(title, fields, verb, act) {
    const closing = new AbortController();
    const close = () => {
        closing.abort();
        dialog.remove();
    };
    const trouble = html('div');
    const confirm = html('button', { class: 'primary' }, verb);
    const submit = async () => {
        confirm.disabled = true;
        fill(trouble, html('span', { class: 'spinner' }));
        try {
            const afterwards = await act(closing.signal);
            dialog.close();
            if (afterwards) afterwards();
        } catch (error) {
            fill(trouble, errorBox(error));
        }
        confirm.disabled = false;
        if (dialog.open && document.activeElement === document.body) confirm.focus();
    };
    /** @type {HTMLDialogElement} */
    const dialog = html('dialog', { 'aria-label': title, close },
        form({ class: 'stack' }, submit, html('h2', {}, title), fields, trouble,
            html('div', { class: 'row end' }, button('Cancel', () => dialog.close()), confirm)));
    document.body.append(dialog);
    dialog.showModal();
}
