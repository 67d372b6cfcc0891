export const ASIDE_BY_PAGE = {};
