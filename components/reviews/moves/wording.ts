export const rejecting = {
  title: 'Reject the whole document?',
  description: 'None of its values is used. The sender is told, with your reason.',
  usual: ['Spam', 'Bad scan', 'Duplicate', 'Pages are missing'],
  action: 'Reject',
  chordOnly: true,
};

export const skipping = {
  title: 'Skip this document?',
  description: 'It stays in the queue for someone else, who sees your reason.',
  usual: ['I cannot read this language', 'The page is missing', 'Conflict of interest'],
  action: 'Skip',
};

export const asking = {
  title: 'Ask a QA lead',
  description: 'They get your verdicts so far, and finish it. Their answer appears under Undo.',
  label: 'Question',
  action: 'Ask',
};

export const answering = {
  title: 'Submit your opinion',
  label: 'Answer',
  optional: true,
  action: 'Submit',
  chordOnly: true,
};

export const amending = {
  title: 'Amend this document',
  description:
    'The sender is told what changed, with your reason. The history keeps both versions.',
  action: 'Amend',
  chordOnly: true,
};
