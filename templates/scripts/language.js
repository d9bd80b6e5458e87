// Writes numbers, dates, plurals and the bodies' names in the site's language, for the programs.
/* eslint-disable no-unused-vars -- the bindings call them */

/**
 * Each `%` in a phrase takes the next value, and `%2` the second. `{one:drop|other:drops}` takes
 * the form that suits the last number.
 * @param {string} text The phrase and then its values, with a null character before each.
 */
function fillPhrase(text) {
  const values = text.split("\0");
  let place = 0;
  let count = +values[1];
  return values[0].replace(/%([1-9]?)|{(\w+:.*?)}/g, (whole, nth, forms) => {
    if (forms) {
      const form = Object.fromEntries(forms.split("|").map((/** @type {string} */ it) => it.split(/:(.*)/)));
      return form[new Intl.PluralRules(SITE_LANGUAGE).select(count)] ?? form.other ?? whole;
    }
    const value = values[nth || ++place] ?? "";
    const [number, fraction] = value.match(/^-?\d+(?:\.(\d+))?$/) ?? [];
    if (!number) return value;
    count = +number;
    return SITE_LOCALE ? count.toLocaleString(SITE_LOCALE, fraction ? { minimumFractionDigits: fraction.length } : undefined) : value;
  });
}

/**
 * @param {number} time
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
function writeDate(time, parts) {
  return new Date(time).toLocaleDateString(SITE_LOCALE, parts);
}

function hasLocale() {
  return !!SITE_LOCALE;
}

/** @param {number} tier */
function nameOfBody(tier) {
  return SITE_BODIES[tier];
}
