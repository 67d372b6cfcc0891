export const VETS = ['Dr Adeyemi', 'Dr Lindqvist', 'Dr Marchetti'];
export const SPECIES = ['Dog', 'Cat', 'Rabbit', 'Guinea pig', 'Bird'];
export const VISITS = ['Consultation', 'Vaccination', 'Dental', 'Surgery', 'Follow-up'];

/** The local date `offset` days from today, as YYYY-MM-DD. */
export function day(offset) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + offset)).toISOString().slice(0, 10);
}
