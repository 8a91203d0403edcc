// `knowledge promote`.
import { GateError } from '../../model/error.ts';
import type { Promotion } from '../../model/knowledge.ts';
import { listSome, shellWord } from '../../model/text.ts';
import { decisionOf, evaluationsOf, standingRejection } from '../learning/evaluations.ts';
import { outcomesOf } from '../learning/outcomes.ts';
import { isExperience, targetsSkill } from '../learning/skills.ts';
import { keywordOf, type ParsedRecord } from '../parsing/record.ts';
import { citedRecords } from '../provenance/citations.ts';
import { type Retractions, retractionsIn } from '../provenance/retractions.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { editRecords } from '../writing/writer.ts';
import { type ProjectRecords, requireRecord, withLockedRecords } from './project-records.ts';

function requireSoundProposal(index: RecordIndex, retractions: Retractions, proposal: ParsedRecord): void {
  const { path, id, type } = proposal;
  if (type !== 'SkillProposal') {
    throw new GateError(`${path} is a ${type}. Name the SkillProposal that argues for the skill.`);
  }
  const retraction = retractions.get(proposal);
  if (retraction) throw new GateError(`${path} was ${retraction.reason}. Record a new proposal.`);
  if (!citedRecords(index, proposal).some((record) => isExperience(record) && !retractions.has(record))) {
    throw new GateError(`${path} cites no experience that stands. Record a proposal with \`--source EXPERIENCE\`.`);
  }
  const rejection = standingRejection(index, proposal);
  if (rejection) {
    throw new GateError(
      `${path} was rejected by the evaluation "${rejection.title}" (${rejection.path}). If a new trial shows otherwise, ` +
        `run \`agent-gate record SkillEvaluation --title … --set proposal=${shellWord(id)} --set decision=accepted\`.`,
    );
  }
}

function targetOf(index: RecordIndex, retractions: Retractions, proposal: ParsedRecord): ParsedRecord {
  const named = index.ofType('AgentSkill').filter((skill) => targetsSkill(proposal, skill));
  const [skill, other] =
    named.length > 1 ? named.filter((one) => keywordOf(one.fields.status) === 'experimental') : named;
  if (!skill || other) {
    const found = named.length > 0 ? `fits ${listSome(named.map(({ id }) => id))}` : 'is no AgentSkill here';
    throw new GateError(
      `The \`target_skill\` of ${proposal.path}, "${proposal.fields.target_skill}", ${found}. Set it to one skill's id.`,
    );
  }
  // A skill that only its own status retires becomes active again.
  const { reason, by } = retractions.get(skill) ?? {};
  if (by) throw new GateError(`${skill.path} is ${reason} by ${by}, so it cannot become active.`);
  return skill;
}

/** Those of this proposal, and those of other proposals for the same skill. */
function evaluationsFor(index: RecordIndex, proposal: ParsedRecord, skill: ParsedRecord): Promotion['evaluations'] {
  const proposals = index.ofType('SkillProposal').filter((one) => targetsSkill(one, skill));
  return proposals.flatMap((one) =>
    evaluationsOf(index, one).map((evaluation) => ({
      path: evaluation.path,
      title: evaluation.title,
      decision: decisionOf(evaluation) ?? 'inconclusive',
      isOfOtherProposal: one !== proposal,
    })),
  );
}

async function promoteOn(project: ProjectRecords, typed: string): Promise<Promotion> {
  const { index } = project;
  const proposal = requireRecord(project, typed);
  const retractions = await retractionsIn(index);
  requireSoundProposal(index, retractions, proposal);
  const skill = targetOf(index, retractions, proposal);
  await editRecords(project, [
    [proposal, { status: 'accepted', decided_at: new Date().toISOString() }],
    [skill, { status: 'active' }],
  ]);
  return {
    path: skill.path,
    evaluations: evaluationsFor(index, proposal, skill),
    outcomes: outcomesOf(index, retractions, skill),
  };
}

/** Accepts a proposal and makes its skill active. */
export function promote(cwd: string, typed: string): Promise<Promotion> {
  return withLockedRecords(cwd, (project) => promoteOn(project, typed));
}
