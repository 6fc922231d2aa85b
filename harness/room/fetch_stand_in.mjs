// Loaded before the relay function in tests: https://host/path is asked of the stand-in as /host/path.
const plainFetch = fetch;
globalThis.fetch = (url, options) => plainFetch(`${process.env.STAND_IN}/${String(url).replace("https://", "")}`, options);
