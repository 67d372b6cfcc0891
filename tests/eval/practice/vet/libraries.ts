// The page loads the browser builds. Bundling would mix the repository's own copy of Vue with Element Plus's.
export const { Vue, ElementPlus, ElementPlusIconsVue } = Object(globalThis);
export const { computed, createApp, reactive, ref, watch, watchEffect } = Vue;
export const { ElMessage, ElMessageBox } = ElementPlus;
