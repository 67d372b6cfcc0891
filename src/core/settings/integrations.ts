export const integrationSettings = {};
