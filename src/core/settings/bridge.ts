export const bridgeSettings = {};
