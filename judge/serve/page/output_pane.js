// Runs one command at a time, and shows its progress and then its outcome.

import { button, errorBox, fill, html } from './dom.js';
import { judge } from './server.js';

export class OutputPane {
    /** @param {AbortSignal} leaving */
    constructor(leaving) {
        /** @type {AbortController | null} */
        this.running = null;
        this.element = html('div', { class: 'output', role: 'region', 'aria-label': 'Results',
            'aria-live': 'polite', tabindex: 0 });
        leaving.addEventListener('abort', () => this.stop());
    }

    stop() {
        if (this.running) this.running.abort();
    }

    /** @param {(Child | Child[])[]} content */
    show(...content) {
        const hadFocus = this.element.contains(document.activeElement);
        fill(this.element, ...content);
        if (hadFocus) this.element.focus();
        this.element.scrollTop = 0;
        this.element.scrollIntoView({ block: 'nearest' });
    }

    /**
     * Takes the place of any command that is still running.
     * @param {string} title
     * @param {() => Promise<object>} prepare Gives the command.
     * @param {(outcome: any) => Child[]} present
     */
    async run(title, prepare, present) {
        this.stop();
        const running = this.running = new AbortController();
        const started = Date.now();
        const clock = html('span', { class: 'dim', 'aria-hidden': 'true' });
        const step = html('span', { class: 'dim step grow', 'aria-hidden': 'true' });
        const timer = setInterval(() => {
            clock.textContent = `${Math.round((Date.now() - started) / 1000)} s`;
        }, 1000);
        this.show(html('div', { class: 'row running' }, html('span', { class: 'spinner' }),
            html('strong', {}, title), clock, step, button('Stop', () => this.stop(), { title: 'Escape' })));
        let content;
        try {
            const outcome = await judge(await prepare(),
                { signal: running.signal, onProgress: (text) => { step.textContent = text; } });
            if (this.running === running) content = [...present(outcome), ...outcome.messages.map(errorBox)];
        } catch (error) {
            content = running.signal.aborted ? html('p', { class: 'dim' }, 'Stopped.') : errorBox(error);
        }
        clearInterval(timer);
        if (this.running !== running) return;
        this.running = null;
        this.show(content);
    }
}
