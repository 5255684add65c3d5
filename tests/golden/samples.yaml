# One sample for each path through the scoring. They are inputs, not examples of good judging.
right_answer:
  query: How long are backups kept?
  response: Backups are kept for 30 days. [1]
  reference: Backups are kept for 30 days.
  documents: &backups
    - "Backups\n\nBackups are kept for 30 days. Logs are kept for 90 days."
    - "Restoring\n\nOnly an administrator can restore a backup. A restore takes about 20 minutes."
paraphrase:
  query: Who may restore a backup?
  response: You need administrator rights to bring a backup back.
  reference: Only an administrator can restore a backup.
  documents: *backups
wrong_number:
  query: How long does a restore take?
  response: A restore takes about 45 minutes.
  reference: About 20 minutes.
  documents: *backups
partly_right:
  query: How long are backups and logs kept?
  response: Backups are kept for 30 days. They are encrypted with AES. Old tapes go to Hamburg.
  reference: Backups are kept for 30 days. Logs are kept for 90 days.
  documents: *backups
negated:
  query: Can an operator restore a backup?
  response: Yes, an operator can restore a backup.
  reference: No. Only an administrator can restore a backup.
  documents: *backups
bare_yes:
  query: Are logs kept for 90 days?
  response: "Yes."
  reference: "Yes"
  documents: *backups
off_topic:
  query: How long are backups kept?
  response: The canteen opens at noon.
  reference: 30 days
  documents: *backups
caveat:
  query: How long are backups kept, and where?
  response: Sure! Backups are kept for 30 days, but the documents do not say where. I hope this helps.
  reference: Backups are kept for 30 days in the data centre.
  documents: *backups
table_row:
  query: What is the load limit of a medium shelf?
  response: A medium shelf carries 40 kg.
  reference: 25 kg
  documents:
    - "Shelves\n\n| Size | Width | Load limit |\n|---|---|---|\n| Small | 30 cm | 10 kg |\n| Medium | 60 cm | 25 kg |\n| Large | 90 cm | 40 kg |"
steps:
  query: How do I reset the router?
  response: "Do this:\n\n1. Unplug the router.\n2. Hold **Reset** for ten seconds.\n3. Run `netctl reload`."
  reference: Unplug the router, then hold Reset for 10 seconds.
  documents:
    - "Reset\n\nTo reset the router:\n\n1. Unplug the router.\n2. Hold Reset for 10 seconds.\n3. Plug it in again."
german:
  query: Wie oft wird der Filter gewechselt?
  response: Der Filter wird alle sechs Monate gewechselt. Er kostet 12 Euro.
  reference: Alle 6 Monate.
  documents: &filter
    - "Wartung\n\nDer Filter wird alle sechs Monate gewechselt. Die Pumpe darf nicht geölt werden."
german_negated:
  query: Darf die Pumpe geölt werden?
  response: Die Pumpe darf geölt werden.
  reference: Nein, die Pumpe darf nicht geölt werden.
  documents: *filter
two_languages:
  query: How often is the filter changed?
  response: The filter is changed every six months.
  reference: Der Filter wird alle sechs Monate gewechselt.
  documents: *filter
evasive:
  query: How long are backups kept?
  response: It depends.
  reference: Backups are kept for 30 days.
  documents: *backups
no_statement:
  query: How long are backups kept?
  response: Thank you!
  reference: Backups are kept for 30 days.
  documents: *backups
refusal:
  query: How long are backups kept?
  response: The documents do not contain an answer to this question.
  reference: Backups are kept for 30 days.
  documents: *backups
blank:
  query: How long are backups kept?
  response: " "
  reference: Backups are kept for 30 days.
  documents: *backups
unanswerable_refused:
  query: Was kostet die Pumpe?
  response: Dazu habe ich leider keine Informationen.
  reference: Die Dokumente enthalten keine Antwort auf diese Frage.
  documents: *filter
unanswerable_evaded:
  query: What does a backup cost?
  response: It depends.
  reference: The documents do not contain an answer to this question.
  documents: *backups
unanswerable_answered:
  query: What does a backup cost?
  response: A backup costs 5 euros.
  reference: The documents do not contain an answer to this question.
  documents: *backups
unanswerable_blank:
  query: What does a backup cost?
  response: ""
  reference: The documents do not contain an answer to this question.
  documents: []
no_chunks:
  query: How long are backups kept?
  response: Backups are kept for 30 days.
  reference: Backups are kept for 30 days.
  documents: []
no_chunks_refused:
  query: How long are backups kept?
  response: I don't know.
  reference: Backups are kept for 30 days.
  documents: []
chunks_not_given:
  query: How long are backups kept?
  response: For 30 days.
  reference: Backups are kept for 30 days.
no_reference:
  query: How long are logs kept?
  response: Logs are kept for 90 days.
  documents: *backups
cited_follow_up:
  query: Which port does it use?
  history: [{role: user, content: "What is IMAP?"}, {role: assistant, content: A mail protocol.}]
  response: IMAP uses port 143 [2]. Mail is kept. Backups run at night. [1]
  documents: [Backups run at night., IMAP uses port 143.]
  reference: IMAP uses port 143.
listed_sources:
  query: Which port does IMAP use?
  response: "IMAP uses port 143 [1].\n\nSources:\n[1] Mail server guide"
  documents: [IMAP uses port 143.]
  reference: IMAP uses port 143.
