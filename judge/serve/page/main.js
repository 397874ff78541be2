// Shows the screen that the address names: #/, #/import, #/problem/SLUG or #/problem/SLUG/review.

import { errorBox, fill, html } from './dom.js';
import { deliverDrafts, hasDraftOnlyInPage } from './drafts.js';
import { importScreen } from './import_screen.js';
import { listScreen } from './list_screen.js';
import { problemScreen } from './problem_screen.js';
import { get } from './server.js';
import { browser, useWorkspace } from './storage.js';

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Is aborted when the screen is left. */
let visit = new AbortController();

/** @param {Workspace} workspace */
async function showScreen(workspace) {
    visit.abort();
    const { signal } = visit = new AbortController();
    const [, name, slug, purpose] = location.hash.split('/');
    const place = html('div', { class: 'screen' });
    fill(byId('screen'), place);
    document.title = 'Judge kit';
    try {
        await deliverDrafts();
        if (signal.aborted) return;
        if (name === 'problem') {
            const wanted = { slug: decodeURIComponent(slug), isReview: purpose === 'review' };
            await problemScreen(place, wanted, workspace, signal);
        } else if (name === 'import') {
            importScreen(place, workspace);
        } else {
            await listScreen(place, signal);
        }
    } catch (error) {
        fill(place, html('div', { class: 'column' }, errorBox(error)));
    }
}

function setUpTheme() {
    const { dataset } = document.documentElement;
    const system = matchMedia('(prefers-color-scheme: dark)');
    const apply = () => {
        dataset.theme = browser.recall('theme') || (system.matches ? 'dark' : 'light');
        byId('theme').textContent = dataset.theme === 'dark' ? 'Light' : 'Dark';
    };
    system.addEventListener('change', apply);
    byId('theme').addEventListener('click', () => {
        browser.remember('theme', dataset.theme === 'dark' ? 'light' : 'dark');
        apply();
    });
    apply();
}

get('workspace').then((/** @type {Workspace} */ workspace) => {
    useWorkspace(workspace.folder);
    byId('workspace').textContent = workspace.folder;
    setUpTheme();
    addEventListener('hashchange', () => showScreen(workspace));
    // A link to the screen that is on show changes no address, but should still start it afresh.
    addEventListener('click', ({ target }) => {
        const link = /** @type {Element} */ (target).closest('a[href^="#"]');
        if (!link || link.getAttribute('href') !== (location.hash || '#/')) return;
        history.replaceState(null, '');
        if (location.hash) showScreen(workspace);
    });
    addEventListener('beforeunload', (event) => hasDraftOnlyInPage() && event.preventDefault());
    showScreen(workspace);
}, (error) => fill(byId('screen'), errorBox(error)));
