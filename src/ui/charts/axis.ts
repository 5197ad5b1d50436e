import { clamp } from '../../engine/statistics';

export interface Axis {
  label?: string;
  min: number;
  max: number;
  ticks: readonly { value: number; label: string }[];
  /** Makes the axis other than linear, as `Math.log` does. */
  scale?: (value: number) => number;
}

/** An axis with round ticks that covers the values. */
export function linearAxis(values: readonly number[], label?: string): Axis {
  const finite = values.filter(Number.isFinite);
  const [least, most] = finite.length > 0 ? [Math.min(...finite), Math.max(...finite)] : [0, 1];
  const roughStep = (most - least || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= roughStep) ?? 10);
  const first = Math.floor(least / step);
  const ticks = Array.from({ length: Math.max(1, Math.ceil(most / step) - first) + 1 }, (_, index) => {
    const value = Number(((first + index) * step).toPrecision(12));
    return { value, label: String(value) };
  });
  return { label, min: ticks[0].value, max: ticks[ticks.length - 1].value, ticks };
}

/** Maps a value to a coordinate between `from` and `to`. Values beyond the axis stay at its ends. */
export function placeOn({ min, max, scale = (value) => value }: Axis, from: number, to: number) {
  const [start, length] = [scale(min), scale(max) - scale(min) || 1];
  return (value: number): number =>
    Math.round((from + ((to - from) * (scale(clamp(value, min, max)) - start)) / length) * 10) / 10;
}
