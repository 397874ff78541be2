// Requests to the server. Their paths are relative, so each carries the token of the page's address.

export class ServerError extends Error {
    /** @param {string} message @param {number} status 0 if the server did not answer. */
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

// The browser gives its drafts only to a page at the same port.
const GONE = `The server does not answer. Start it again with 'judge serve --port ${location.port || 80}', ` +
    'and open the address that it prints.';
const MOST_REQUEST_BYTES = 4 << 20;

/**
 * As JSON.parse, but no integer is rounded.
 * @param {string} text
 */
function parseExactly(text) {
    const marked = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g,
        (token) => (/^-?\d{16,}$/.test(token) ? `{"integer":"${token}"}` : token));
    return JSON.parse(marked, (key, value) => {
        // All that the page shows of a program's input is its text.
        if (value && typeof value.stdin === 'string') return { ...value, input: [value.stdin] };
        return value && value.integer ? BigInt(value.integer) : value;
    });
}

/** @param {string} path @param {object} [body] */
async function request(path, body) {
    const bytes = body && new TextEncoder().encode(JSON.stringify(body));
    if (bytes && bytes.length > MOST_REQUEST_BYTES) throw new ServerError('The text is over 4 MB.', 413);
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(path, bytes && { method: 'POST', body: bytes, headers })
        .catch(() => { throw new ServerError(GONE, 0); });
    if (response.ok) return response;
    throw new ServerError((await response.text()).trim() || response.statusText, response.status);
}

/** @param {string} path @param {Record<string, string>} query @returns {Promise<any>} */
export async function get(path, query = {}) {
    return (await request(`api/${path}?${new URLSearchParams(query)}`)).json();
}

/** @param {string} path @param {object} body @returns {Promise<any>} */
export async function post(path, body) {
    return (await request(`api/${path}`, body)).json();
}

/**
 * Runs a command of the judge. Aborting the signal stops it, and this rejects once it has ended.
 * @param {object} command
 * @param {{signal?: AbortSignal, onProgress?: (text: string) => void}} options
 * @returns {Promise<any>} Its JSON document, with what it said on standard error as `messages`, and
 *     the `versions` of the variants that it judged.
 */
export async function judge(command, { signal, onProgress } = {}) {
    if (signal && signal.aborted) throw new Error('Stopped.');
    const { body } = await request('api/command', command);
    const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
    for (let unread = '', isStopping = false; ;) {
        const { value } = await reader.read().catch(() => ({ value: undefined }));
        if (value === undefined) throw new ServerError(GONE, 0);
        unread += value;
        if (!value.includes('\n')) continue;
        const lines = unread.split('\n');
        unread = String(lines.pop());
        for (const line of lines) {
            const { id, progress, status, stopped, output, messages, versions } = JSON.parse(line);
            if (signal && signal.aborted && !isStopping) {
                isStopping = true;
                await post('stop', { id });
            }
            if (stopped) throw new Error('Stopped.');
            if (progress && onProgress) onProgress(progress);
            if (status === undefined) continue;
            if (output) return { ...parseExactly(output), messages, versions };
            throw new Error(messages.join('\n') || `The judge ended with status ${status}.`);
        }
    }
}

/** @param {string} slug @returns {Promise<ShownProblem>} */
export async function shownProblem(slug) {
    const shown = await judge({ command: 'show', problem: slug });
    return { ...shown, ...await get('problem', { problem: slug }) };
}
