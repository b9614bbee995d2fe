import { useEffect, useState } from 'preact/hooks';

/**
 * Both are undefined until the work is done. It is done again when one of its inputs changes.
 *
 * @template T
 * @param {() => Promise<T>} work
 * @param {unknown[]} inputs
 * @returns {{value?: T, error?: Error}}
 */
export function usePromise(work, inputs) {
  const [outcome, setOutcome] = useState(/** @type {{value?: T, error?: Error}} */ ({}));
  useEffect(() => {
    let isWanted = true;
    work().then(
      (value) => isWanted && setOutcome({ value }),
      (error) => isWanted && setOutcome({ error }),
    );
    return () => void (isWanted = false);
  }, inputs);
  return outcome;
}
