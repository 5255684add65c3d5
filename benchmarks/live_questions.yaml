# Model-written and model-labelled: questions on the sample manual in a user's own words, each with a phrase of the line
# that answers it, or with null where no line does.
How often are backups made?: every night
Wie oft wird gesichert?: every night
How far back can I restore?: 35 days
Are backups encrypted?: AES-256
Who may add a new user?: Only an Administrator
Wer darf Fächer aus der Ferne öffnen?: An Operator can open
minimum password length: 14 characters
Can we log in with our company's identity provider?: SAML
Do admins need 2FA?: second factor
When do I have to renew my API key?: 90 days
Where do I get a token?: Settings > Integrations
Why am I getting a 429?: status 429
How heavy may a parcel in the middle size be?: 15 kg
Wie tief sind die Fächer?: 60 cm deep
Can I have groceries delivered to the locker?: Fresh food
The driver forgot his card, what now?: day pass
I picked a box that the parcel doesn't fit in: Change size
Does the locker film people?: Kamera
How long do you keep my personal data?: 30 Tage
Welche Daten werden über mich erfasst?: Sendungsnummer
Is vandalism covered?: Vandalismus
Can I call support on Saturday?: montags bis freitags
Where is the serial number?: Typenschild
Wie viel Platz braucht man vor den Türen?: 120 cm
Can I plug it into a power strip with a long cable?: extension cord
What torque do the anchors need?: 40 Nm
Geht WLAN?: Wi-Fi is not
Which port must IT open for the station?: port 8883
The internet is down. Can people still get their parcels?: can still be collected
Will I be woken by a text at night?: No SMS is sent
Über welchen Port werden Mails verschickt?: port 587
How many columns can one station have?: eight locker columns
Does the outdoor version work in frost?: -25 to 45
How much time do I have to fetch my parcel?: 72 hours
Ich habe mich mehrmals vertippt und nichts geht mehr: 10 minutes
What if nobody picks it up?: marked for return
A door is stuck, what should I do?: Press the door in
How long does it run in a blackout?: 6 hours
Wann wird die Software aktualisiert?: Sundays
How do I downgrade?: firmware rollback
How often must the locks be greased?: sechs Monate
May I hose the station down with a pressure washer?: Hochdruckreiniger
When is a new battery due?: drei Jahre
Womit putze ich das Display?: Mikrofasertuch
Where are the backups stored?: null
How large is a backup?: null
Wie lange dauert eine Wiederherstellung?: null
How often must passwords be changed?: null
How do I delete an account?: null
Wie viele Administratoren kann es geben?: null
Does the API have webhooks?: null
How many tokens can I create?: null
How many small compartments does a column have?: null
Wie schwer ist eine Säule?: null
Where do I order RFID badges?: null
Can I send a return parcel from the locker?: null
Wer ist der Datenschutzbeauftragte?: null
Can the warranty be extended?: null
What is the phone number of support?: null
Was kostet ein Technikereinsatz?: null
How much power does the station use per year?: null
How long does the installation take?: null
Which mobile carriers work for LTE?: null
Kann ich eine feste IP-Adresse einstellen?: null
How do I change the text of the email?: null
What does an SMS cost?: null
Which languages does the touch screen offer?: null
Gibt es die Station in anderen Farben?: null
Can I extend my pickup code?: null
What does error E33 mean?: null
Where can I buy a second emergency key?: null
How do I see the current firmware version?: null
Wie oft muss der Bildschirm getauscht werden?: null
How often should the scanner be calibrated?: null
