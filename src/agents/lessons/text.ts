import type { Lesson } from '../../records/search/lessons.ts';
import { oneLine } from '../../report/plain.ts';

/** A skill is a procedure, which is of little use in part. The path leads to the whole text. */
const CHARACTERS = { lesson: 300, skill: 800 };

export function clipped(text: string, length = 400): string {
  const line = text.replace(/\s*\n\s*/g, ' ').trimEnd();
  return oneLine(line.length > length ? `${line.slice(0, length)}…` : line);
}

export function isSkill({ type }: Lesson): boolean {
  return type === 'AgentSkill';
}

export function lessonLine(lesson: Lesson): string {
  const { title, text, path, stale } = lesson;
  const [label, length] = isSkill(lesson) ? ['Skill', CHARACTERS.skill] : ['Lesson', CHARACTERS.lesson];
  const words = text === '' ? title : `${title.replace(/\.$/, '')}. ${text}`;
  return oneLine(`- ${label}${stale ? ', maybe out of date' : ''}: ${clipped(words, length)} (${path})`);
}
