import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHUNK_LENGTH, toChunks } from '../../../src/features/knowledge/retrieval/chunks';
import { rankPassages } from '../../../src/features/knowledge/retrieval/rank';
import { isEnglish } from '../../../src/features/knowledge/retrieval/terms';
import { block } from './support';

test('chunks are short, well formed, and lose no word of any text', () => {
  const word = fc.oneof(fc.lorem({ maxCount: 1 }), fc.constantFrom('end.', 'Żółć', '東京。', '😀', 'x'.repeat(200)));
  const paragraph = fc.array(word, { minLength: 1, maxLength: 300, size: 'max' }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(paragraph, { maxLength: 4 }), (paragraphs) => {
      const chunks = toChunks(paragraphs.map((text) => block(text))).map(({ text }) => text);
      expect(chunks.filter((text) => text.length > CHUNK_LENGTH + 10 || !text.isWellFormed())).toEqual([]);
      const all = chunks.join(' ');
      expect(paragraphs.flatMap((text) => text.split(' ')).filter((one) => !all.includes(one))).toEqual([]);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('a chunk is whole sentences, and starts with the last of the one before, but not across a heading', () => {
  const sentences = Array.from({ length: 30 }, (_, i) => `Sentence number ${i} says a little.`);
  const chunks = toChunks([block(sentences.join(' '), 'One'), block('Another section.', 'Two')]);
  expect(chunks[0].text).toMatch(/little\.$/);
  expect(chunks[1].text).toMatch(/^Sentence number/);
  expect(chunks[0].text.slice(-50)).toContain(chunks[1].text.slice(0, 30));
  expect(chunks.at(-1)).toEqual(block('Another section.', 'Two'));
});

test('a long text with no spaces is split too', () => {
  const chunks = toChunks([block('字'.repeat(3000))]);
  expect(Math.max(...chunks.map(({ text }) => text.length))).toBeLessThanOrEqual(CHUNK_LENGTH);
  expect(chunks.map(({ text }) => text).join('').length).toBeGreaterThanOrEqual(3000);
});

test.each([
  ['When do deliveries arrive?', 'A delivery arrives on Monday.', 'The shop is shut when it snows.'],
  ['Сколько стоит доставка?', 'Стоимость доставки — 300 рублей.', 'Магазин открыт до восьми.'],
  ['Ile kosztuje przesylka?', 'Koszt przesyłki to 12 zł.', 'Sklep jest czynny do ósmej.'],
  ['运费是多少？', '每个订单的运费为十元。', '商店晚上八点关门。'],
  ['送料はいくらですか', '全国一律の送料は五百円です。', '店は八時に閉まります。'],
  ['배송비는 얼마인가요?', '기본 배송비가 삼천원입니다.', '가게는 여덟 시에 닫습니다.'],
  ['ค่าจัดส่งเท่าไร', 'ค่าจัดส่งห้าสิบบาท', 'ร้านปิดสองทุ่ม'],
  ['كم رسوم التوصيل؟', 'رسوم التوصيل عشرة دنانير.', 'يغلق المتجر في الثامنة.'],
])('words alone find the answer to %s', async (question, answer, other) => {
  const [best, worst] = await rankPassages(
    question,
    { blocks: [block(other, '1'), block(answer, '2')], aside: [] },
    { meanings: [] },
  );
  expect([best.text, best.matches, worst.matches]).toEqual([answer, true, false]);
});

test('meaning finds a passage that shares no word, and a long page is embedded only in part', async () => {
  const blocks = Array.from({ length: 500 }, (_, i) =>
    block(i === 40 ? 'Cars go on the quay.' : `Filler ${i}.`, `${i}`),
  );
  let embedded = 0;
  const meaning = async (_, texts) => (
    (embedded += texts.length),
    texts.map((text) => (text.includes('Cars') ? 0.6 : 0))
  );
  const [best] = await rankPassages('Where is parking?', { blocks, aside: [] }, { meanings: [meaning] });
  expect(best).toMatchObject({ text: 'Cars go on the quay.', matches: true });
  expect(embedded).toBeLessThan(blocks.length / 2);
});

test('the models that know only English are kept from other languages', () => {
  const english = ['Who is Zoë?', 'opening hours', 'What does Der Spiegel say of the vote?'];
  const others = ['Was kostet das?', '¿Cuánto cuesta?', 'Où se garer ?', 'Do kiedy czynne?', 'Где парковка?'];
  expect([...english, ...others].filter(isEnglish)).toEqual(english);
});
