/** For the lists that say nothing of what a model does. */
const NOT_FOR_CHAT = /embed|rerank|whisper|dall-e|moderation|transcribe|realtime|\b(tts|bge|all-minilm)\b/i;

export const isNamedForChat = (id: string): boolean => !NOT_FOR_CHAT.test(id);
