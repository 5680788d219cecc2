// Takes the place of webextension-polyfill. `extensionApi` is one of the globals that a script is run with.
export default extensionApi;
