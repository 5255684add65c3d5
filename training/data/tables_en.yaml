# Model-written and model-labelled.
- language: en
  chunks:
  - |-
    Workspace roles

    | Action | Guest | Member | Maintainer | Owner |
    |---|---|---|---|---|
    | View pages | X | X | X | X |
    | Edit pages | | X | X | X |
    | Invite users | | | X | X |
    | Delete workspace | | | | X |

    An X means that the role has the permission. Roles are assigned under Settings > People. A role change takes effect at the user's next login.
  questions:
  - question: "Can a Member invite users?"
    supported:
    - "No, only Maintainers and Owners can invite users."
    - "Members can view and edit pages, but they cannot bring new people into the workspace."
    - "No"
    unsupported:
    - "⟦Yes, Members⟧, Maintainers and Owners can invite users."
    - "No, ⟦only Owners⟧ can invite users."
    - "Members cannot invite users, ⟦but they can suggest a colleague through a request form⟧."
  - question: "What is a Maintainer allowed to do?"
    supported:
    - "A Maintainer can view pages, edit pages and invite users."
    - "Of the listed actions, the only one they lack is removing the whole workspace, which is reserved for the Owner."
    - "Maintainers can edit pages."
    unsupported:
    - "A Maintainer can view pages, edit pages and ⟦delete the workspace⟧."
    - "Like ⟦Guests⟧, they are allowed to change the content of pages."
  - question: "How do I change someone's role?"
    supported:
    - "Assign the role under Settings > People."
    - "The new rights apply once that person signs in again."
    unsupported:
    - "A role change takes effect ⟦immediately⟧."
    - "⟦The user then receives an email about the new role.⟧"
    - "Assign the role under Settings > ⟦Workspace⟧."
- language: en
  chunks:
  - |-
    Dishwasher Lavora 60: fault codes

    | Code | Meaning | Remedy |
    |------|---------|--------|
    | E11 | No water intake | Open the tap, clean the inlet sieve |
    | E12 | Water does not drain | Clean the pump sump |
    | E21 | Heater fault | Call service |
    | E24 | Door not latched | Close the door firmly |
    | E30 | Leak in base tray | Close the tap, call service |

    To clear a code, hold Start for 5 seconds. E30 cannot be cleared by the user.
  questions:
  - question: "What does E12 mean and what should I do?"
    supported:
    - "E12 means that the water does not drain."
    - "The machine isn't emptying, so you should clean the pump sump."
    - "Afterwards, keep Start pressed for five seconds to reset the code."
    unsupported:
    - "E12 means that ⟦there is no water intake⟧."
    - "To fix E12, ⟦open the tap and clean the inlet sieve⟧."
    - "Clean the pump sump ⟦and check the drain hose for kinks⟧."
  - question: "Which codes need a technician?"
    supported:
    - "E21 and E30"
    - "You need to call service for a heater fault or a leak in the base tray."
    - "With E30, shut off the water supply as well."
    unsupported:
    - "⟦E24⟧ and E30"
    - "For ⟦E21⟧, which indicates a leak in the base tray, close the tap and call service."
  - question: "Can I clear the door error myself?"
    supported:
    - "Yes, close the door firmly and hold Start for 5 seconds."
    - "The door error is shown as E24."
    unsupported:
    - "⟦No, E24 cannot be cleared by the user.⟧"
    - "Yes, push the door shut and hold ⟦the power button⟧ for 5 seconds."
    - "The error ⟦is usually caused by an overloaded upper basket⟧."
- language: en
  chunks:
  - |-
    Plans and prices

    | Plan | Price per user/month | Storage | SSO | Phone support |
    |---|---|---|---|---|
    | Starter | $6 | 20 GB | ✗ | ✗ |
    | Team | $11 | 200 GB | ✗ | ✓ |
    | Business | $19 | 1 TB | ✓ | ✓ |
  - |-
    Billing

    All prices exclude VAT. With annual billing you pay for ten months instead of twelve. Upgrades apply immediately; downgrades apply at the end of the billing period.
  questions:
  - question: "How much is the Team plan?"
    supported:
    - "Team costs $11 per user per month, excluding VAT."
    - "For ten people, that comes to $110 a month before tax."
    - "If you pay yearly, two months are free."
    unsupported:
    - "Team costs $11 per user per month, ⟦including⟧ VAT."
    - "⟦$19⟧ per user and month"
    - "It is the ⟦cheapest⟧ of the three plans and comes with 200 GB of storage."
  - question: "Does Team include SSO?"
    supported:
    - "No, single sign-on is only available with Business."
    - "Team has phone support but no SSO, so you would have to upgrade, which applies immediately."
    unsupported:
    - "⟦Yes, Team and⟧ Business include SSO."
    - "Team has ⟦SSO but no phone support⟧."
    - "No, ⟦but you can book it as an add-on⟧."
  - question: "What is the difference between Starter and Team?"
    supported:
    - "Team gives you ten times as much storage."
    - "Starter is $5 cheaper per user each month and does not include phone support."
    - "Neither plan has SSO."
    unsupported:
    - "Starter has ⟦200 GB⟧ of storage, while Team has ⟦1 TB⟧."
    - "Team adds phone support, ⟦which is staffed around the clock⟧."
- language: en
  chunks:
  - |-
    Technical data: Torvex compressors

    | Model | Tank | Max. pressure | Air delivery | Weight | Noise |
    |---|---|---|---|---|---|
    | TX-24 | 24 l | 8 bar | 160 l/min | 21 kg | 72 dB(A) |
    | TX-50 | 50 l | 10 bar | 240 l/min | 38 kg | 78 dB(A) |
    | TX-50S | 50 l | 8 bar | 190 l/min | 42 kg | 61 dB(A) |
    | TX-90 | 90 l | 11 bar | 390 l/min | 67 kg | 81 dB(A) |

    The TX-90 needs a 400 V supply. All other models run on 230 V.
  questions:
  - question: "Welcher Kompressor ist am leisesten?"
    supported:
    - "Der TX-50S"
    - "Am leisesten arbeitet der TX-50S mit 61 dB(A)."
    - "Danach folgt der TX-24, der zugleich das leichteste Modell ist."
    unsupported:
    - "Der ⟦TX-24⟧"
    - "Am leisesten arbeitet der TX-50S mit ⟦72⟧ dB(A)."
    - "Der TX-50S erreicht ⟦dank einer Schallschutzhaube⟧ nur 61 dB(A)."
  - question: "Worin unterscheiden sich TX-50 und TX-50S?"
    supported:
    - "Beide haben einen 50-Liter-Tank, der TX-50 schafft aber 10 statt 8 bar."
    - "Der TX-50S wiegt 4 kg mehr und fördert weniger Luft."
    - "Der TX-50 liefert 240 l/min."
    unsupported:
    - "Der TX-50S wiegt 4 kg ⟦weniger⟧ und fördert weniger Luft."
    - "Der TX-50 liefert ⟦190⟧ l/min, der TX-50S dagegen ⟦240⟧ l/min."
  - question: "Läuft der TX-90 mit 230 V?"
    supported:
    - "Nein, er benötigt einen Anschluss mit 400 V."
    - "Mit 230 V laufen nur die drei kleineren Modelle."
    unsupported:
    - "⟦Ja, alle Modelle laufen mit 230 V.⟧"
    - "Nein, er braucht ⟦wie der TX-50⟧ eine Versorgung mit 400 V."
    - "⟦Der Stromkreis muss mit 16 A abgesichert sein.⟧"
- language: en
  chunks:
  - |-
    packrat sync: options

    | Option | Short | Default | Description |
    |---|---|---|---|
    | `--jobs` | `-j` | 4 | Number of parallel transfers |
    | `--retries` | `-r` | 3 | Attempts per file after a failure |
    | `--timeout` | `-t` | 120 | Seconds before an idle transfer is aborted |
    | `--dry-run` | `-n` | off | List changes without copying |
    | `--prune` | | off | Delete target files missing from the source |

    Usage: `packrat sync [options] SOURCE TARGET`
  questions:
  - question: "How do I preview a sync?"
    supported:
    - "packrat sync --dry-run SOURCE TARGET"
    - "Add -n to see what would change while nothing gets copied."
    unsupported:
    - "packrat sync ⟦--prune⟧ SOURCE TARGET"
    - "Add ⟦-r⟧ to list changes without copying."
    - "Use --dry-run, which lists the changes ⟦and saves them to a log file⟧."
  - question: "What are the defaults?"
    supported:
    - "An idle transfer is aborted after two minutes."
    - "By default, four transfers run at the same time."
    - "Both --dry-run and --prune are off unless you set them."
    unsupported:
    - "An idle transfer is aborted after 120 ⟦minutes⟧."
    - "The default number of parallel transfers is ⟦3⟧."
  - question: "What does --prune do?"
    supported:
    - "It deletes target files that are missing from the source."
    - "Anything that exists only at the destination is removed."
    - "The table lists no short form for it."
    unsupported:
    - "It deletes ⟦source⟧ files that are missing from the ⟦target⟧."
    - "You can shorten it to ⟦-p⟧."
    - "⟦Deleted files stay in a trash folder for a week.⟧"
- language: en
  chunks:
  - |-
    Status register STAT0 (address 0x1C)

    | Bit | Mask | Name | Set when |
    |---|---|---|---|
    | 0 | 0x01 | RDY | a measurement is ready |
    | 1 | 0x02 | OVR | the buffer has overrun |
    | 2 | 0x04 | UVL | supply is below 2.7 V |
    | 4 | 0x10 | OTP | die temperature exceeds 110 °C |
    | 7 | 0x80 | BSY | calibration is running |

    Bits 3, 5 and 6 are reserved and read as 0. Reading the register clears RDY and OVR. UVL and OTP stay set until reset.
  questions:
  - question: "STAT0 reads 0x05. What does that mean?"
    supported:
    - "RDY and UVL are set."
    - "A measurement is ready, and the supply has dropped below 2.7 V."
    - "The value 0x05 combines the masks 0x01 and 0x04."
    unsupported:
    - "RDY and ⟦OVR⟧ are set."
    - "A measurement is ready, and ⟦the chip is too hot⟧."
  - question: "Which mask do I use for overtemperature?"
    supported:
    - "0x10"
    - "Test bit 4, named OTP, which is set when the die gets hotter than 110 °C."
    unsupported:
    - "⟦0x04⟧"
    - "Test bit ⟦7⟧, named OTP, which is set when the die temperature exceeds 110 °C."
    - "Use the mask 0x10 on the register at address ⟦0x80⟧."
  - question: "Does reading the register clear the overrun flag?"
    supported:
    - "Yes, reading the register clears OVR as well as RDY."
    - "The undervoltage and temperature flags, however, survive a read."
    - "Yes"
    unsupported:
    - "⟦No, OVR stays set until reset.⟧"
    - "Yes, a read clears RDY, OVR ⟦and UVL⟧."
    - "A read clears OVR ⟦and empties the buffer⟧."
- language: en
  chunks:
  - |-
    Travel expenses

    Hotel costs are reimbursed up to €120 per night in Germany and up to €170 abroad. The meal allowance is €28 for a full day and €14 each for the arrival and departure day. Journeys by private car are paid at €0.30 per kilometre. First-class rail travel is permitted only for journeys longer than four hours.

    Team leads approve trips costing up to €1,500; above that, the head of department approves. Claims must reach Accounting within six weeks of the return.
  questions:
  - question: "What meal allowance do I get for a three-day trip?"
    supported:
    - "€56"
    - "You get €14 for the arrival day, €28 for the full day and €14 for the departure day."
    unsupported:
    - "⟦€84⟧"
    - "You get ⟦€28⟧ each for the arrival and departure day and ⟦€14⟧ for the full day."
    - "The allowance totals €56, ⟦less a deduction if the hotel provides breakfast⟧."
  - question: "Who approves a €2,000 trip?"
    supported:
    - "The head of department"
    - "Since it exceeds €1,500, your team lead's approval is not enough."
    unsupported:
    - "⟦Accounting⟧ approves trips above €1,500."
    - "A trip of that size is signed off by your ⟦team lead⟧."
  - question: "What can I claim for travel and hotel?"
    supported:
    - "Driving 200 km in your own car gets you €60."
    - "The nightly hotel limit is €50 higher outside Germany."
    - "Hand in your claim no later than 42 days after you get back."
    - "First-class rail travel is permitted only if the journey is longer than four hours."
    unsupported:
    - "Hotel costs are reimbursed up to ⟦€170⟧ per night in Germany."
    - "Hand in your claim no later than six weeks after you ⟦set off⟧."
    - "You ⟦must⟧ travel first class on rail journeys longer than four hours."
- language: en
  chunks:
  - |-
    Password policy

    Passwords for standard accounts must have at least 12 characters and expire after 365 days. Administrator passwords need at least 16 characters and expire after 90 days. Service accounts use generated secrets of 32 characters, which do not expire.
  - |-
    Lockout

    After five failed logins, a standard account is locked for 15 minutes. An administrator account is locked after three failed logins and stays locked until the security team releases it. The helpdesk may unlock standard accounts early.
  questions:
  - question: "What are the rules for admin passwords?"
    supported:
    - "They need at least 16 characters and expire after 90 days."
    - "An admin password has to be replaced roughly every three months."
    - "The minimum length is four characters more than for ordinary users."
    unsupported:
    - "They need at least ⟦12⟧ characters and expire after 90 days."
    - "An admin password has to be replaced ⟦once a year⟧."
    - "It must have 16 or more characters, ⟦including a digit and a symbol⟧."
  - question: "My account is locked. What now?"
    supported:
    - "With a standard account, just wait a quarter of an hour or ask the helpdesk to unlock it sooner."
    - "Administrator accounts never unlock on their own."
    - "Standard accounts are locked after five failed logins."
    unsupported:
    - "With a standard account, just wait ⟦half an hour⟧ or ask the helpdesk to unlock it sooner."
    - "An administrator account stays locked until the ⟦helpdesk⟧ releases it."
  - question: "Do service account secrets expire?"
    supported:
    - "No, they remain valid indefinitely."
    - "Service accounts use generated 32-character secrets that do not expire."
    unsupported:
    - "⟦Yes, after 365 days.⟧"
    - "No, ⟦because they are kept in an encrypted vault⟧."
    - "Service accounts use generated ⟦16⟧-character secrets that do not expire."
- language: en
  chunks:
  - |-
    Notiva client features

    | Feature | Web | Windows | iOS | Android |
    |---|---|---|---|---|
    | Offline editing | no | yes | yes | yes |
    | PDF export | yes | yes | no | no |
    | Document scan | no | no | yes | yes |
    | Handwriting | no | yes | yes | no |

    Offline changes are uploaded as soon as the device reconnects. If two edits conflict, both versions are kept and the newer one is shown first.
  questions:
  - question: "Can I use handwriting on Android?"
    supported:
    - "No, handwriting works only on Windows and iOS."
    - "The Android app offers offline editing and document scan, but not handwriting."
    unsupported:
    - "⟦Yes⟧"
    - "No, handwriting works only on ⟦the web⟧ and iOS."
    - "It isn't available on Android yet, ⟦though it is planned for the next release⟧."
  - question: "Where can I export a PDF?"
    supported:
    - "Web and Windows"
    - "Neither mobile app can do it, so use the web or Windows client."
    - "PDF export is available in the Windows client."
    unsupported:
    - "⟦iOS and Android⟧"
    - "PDF export is available in ⟦all four clients⟧."
  - question: "Can I work offline on iOS?"
    supported:
    - "Yes, offline editing is supported everywhere except in the web client."
    - "Your changes are uploaded as soon as the device reconnects."
    - "Nothing is lost in a conflict, since Notiva keeps both versions."
    unsupported:
    - "⟦No, only Windows and Android⟧ support offline editing."
    - "If two edits conflict, both versions are kept and the ⟦older⟧ one is shown first."
    - "Yes, ⟦but you have to mark each notebook for offline use first⟧."
- language: en
  chunks:
  - |-
    Parcel rates (domestic)

    | Size | Max. weight | Longest side | Standard | Express |
    |---|---|---|---|---|
    | S | 2 kg | 35 cm | £3.90 | £8.50 |
    | M | 5 kg | 60 cm | £5.40 | £11.00 |
    | L | 15 kg | 100 cm | £9.20 | £17.50 |
    | XL | 30 kg | 150 cm | £16.00 | – |

    A dash means that the service is not offered. Standard takes three working days, Express one. Signature on delivery costs an extra £1.50 per parcel.
  questions:
  - question: "What does it cost to send a 4 kg parcel that is 50 cm long?"
    supported:
    - "It counts as size M, which costs £5.40 with Standard."
    - "Delivery in one working day costs £11.00."
    - "With a signature, Standard shipping adds up to £6.90."
    unsupported:
    - "It counts as size ⟦S, which costs £3.90⟧ with Standard."
    - "Delivery in one working day costs ⟦£17.50⟧."
    - "Standard shipping is £5.40, ⟦with signature on delivery included⟧."
  - question: "Can I send an XL parcel by Express?"
    supported:
    - "No, XL parcels only go by Standard, for £16.00."
    - "The largest Express size is L, with up to 15 kg and 100 cm."
    - "Expect it to take three working days."
    unsupported:
    - "⟦Yes, Express⟧ costs £16.00 for XL."
    - "The largest Express size is L, with up to ⟦30 kg and 150 cm⟧."
  - question: "How big may an L parcel be?"
    supported:
    - "Up to one metre on its longest side"
    - "Size L has a maximum weight of 15 kg."
    unsupported:
    - "Up to ⟦60 cm⟧ on its longest side"
    - "Size L has a ⟦minimum⟧ weight of 15 kg."
    - "⟦Oversized parcels are returned to the sender.⟧"
- language: en
  chunks:
  - |-
    Support agreement: response times

    For priority 1 incidents (complete outage) we respond within 30 minutes and restore service within 4 hours, around the clock. For priority 2 (a major function is impaired) we respond within 2 hours and restore within 24 hours. Priority 3 requests are answered within two business days and have no restoration target.

    Priority 1 must be reported by phone; all others go through the portal. For each missed restoration target the customer is credited 5% of the monthly fee, up to 20% per month.
  questions:
  - question: "Wie schnell wird bei einem Totalausfall reagiert?"
    supported:
    - "Innerhalb einer halben Stunde"
    - "Bei Priorität 1 wird der Dienst binnen vier Stunden wiederhergestellt, auch nachts."
    - "Dazu müssen Sie die Störung telefonisch melden."
    unsupported:
    - "Innerhalb von ⟦zwei Stunden⟧"
    - "Dazu müssen Sie die Störung ⟦über das Portal⟧ melden."
    - "Die Reaktion erfolgt binnen 30 Minuten, ⟦danach erhalten Sie stündlich einen Statusbericht⟧."
  - question: "Gibt es eine Gutschrift bei verpassten Fristen?"
    supported:
    - "Ja, für jedes verfehlte Wiederherstellungsziel werden 5 % der Monatsgebühr gutgeschrieben."
    - "Mit vier Verstößen in einem Monat ist die Obergrenze erreicht."
    unsupported:
    - "Ja, für jedes verfehlte Wiederherstellungsziel werden ⟦20 %⟧ der Monatsgebühr gutgeschrieben."
    - "Bei fünf Verstößen in einem Monat bekommen Sie ⟦25 %⟧ zurück."
  - question: "Was gilt für Priorität 2 und 3?"
    supported:
    - "Eine beeinträchtigte Hauptfunktion soll spätestens nach einem Tag wieder laufen."
    - "Für Priorität 3 gibt es kein Wiederherstellungsziel."
    - "Beide werden über das Portal gemeldet."
    unsupported:
    - "Anfragen der Priorität 3 werden innerhalb von zwei ⟦Stunden⟧ beantwortet."
    - "Für Priorität ⟦2⟧ gibt es kein Wiederherstellungsziel."
    - "⟦Die Priorität legt der diensthabende Techniker fest.⟧"
- language: en
  chunks:
  - |-
    Gateway status LED

    | Colour | Pattern | State | Action |
    |---|---|---|---|
    | Green | steady | Online | None |
    | Green | flashing | Firmware update running | Do not switch off |
    | Amber | steady | No SIM detected | Reinsert the SIM |
    | Amber | flashing | Weak signal | Move the antenna |
    | Red | steady | Hardware fault | Return the unit |

    The LED stays dark for the first 20 seconds after power-on. In night mode it is always off.
  questions:
  - question: "The LED is flashing amber. What's wrong?"
    supported:
    - "Weak signal"
    - "Reception is poor, so try putting the antenna somewhere else."
    - "A missing SIM would show as steady amber instead."
    unsupported:
    - "⟦No SIM detected⟧"
    - "Flashing amber indicates a weak signal, so ⟦reinsert the SIM⟧."
    - "Move the antenna, ⟦ideally next to a window⟧."
  - question: "Can I switch the gateway off while it flashes green?"
    supported:
    - "No, a firmware update is running."
    - "Do not switch off the gateway while the LED is flashing green."
    unsupported:
    - "⟦Yes, flashing green only means that it is online.⟧"
    - "No, it is installing firmware, ⟦which takes about ten minutes⟧."
  - question: "Why is the LED off?"
    supported:
    - "It stays dark for the first 20 seconds after power-on."
    - "Night mode may be active, in which case the light never comes on."
    - "A hardware fault is signalled by a steady red light."
    unsupported:
    - "It stays dark for the first 20 seconds after ⟦a firmware update⟧."
    - "A hardware fault is signalled by a ⟦flashing⟧ red light."
    - "⟦The power adapter may be loose or defective.⟧"
- language: en
  chunks:
  - |-
    Annual leave

    Full-time employees have 28 days of leave per year, apprentices 25. After five years of service, employees receive two additional days, and after ten years another two. Up to five unused days may be carried over; they lapse on 31 March.

    Leave of up to one week must be requested 14 days ahead, longer leave six weeks ahead. The line manager approves requests. More than three consecutive weeks also need the consent of HR. No leave can be taken in the first month of employment.
  questions:
  - question: "How much leave do I get?"
    supported:
    - "28 days, apprentices 25"
    - "After ten years with the company, a full-time employee has 32 days."
    - "Apprentices get three days fewer than full-time staff."
    unsupported:
    - "⟦25⟧ days, apprentices ⟦28⟧"
    - "After ten years with the company, a full-time employee has ⟦30⟧ days."
  - question: "How do I request a two-week holiday?"
    supported:
    - "Request it six weeks ahead."
    - "Your line manager approves it, and HR's consent is only needed beyond three weeks in a row."
    unsupported:
    - "Request it ⟦14 days⟧ ahead."
    - "Two consecutive weeks ⟦also need the consent of HR⟧."
    - "Ask your line manager six weeks in advance ⟦and name a colleague to cover for you⟧."
  - question: "Can I carry leave over?"
    supported:
    - "Yes, up to five unused days may be carried over."
    - "Take them by the end of March, or you lose them."
    - "If you have eight days left, only five move into the new year."
    unsupported:
    - "Yes, up to ⟦ten⟧ unused days may be carried over."
    - "Days not taken by the end of March ⟦are paid out⟧."
    - "⟦No⟧"
- language: en
  chunks:
  - |-
    Site access by badge colour

    | Area | White | Blue | Orange | Black |
    |---|:-:|:-:|:-:|:-:|
    | Offices | ✓ | ✓ | – | ✓ |
    | Warehouse | – | ✓ | ✓ | ✓ |
    | Laboratory | – | ✓ | – | – |
    | Server room | – | – | – | ✓ |

    White badges are issued to office staff, blue to lab staff, orange to drivers and black to IT. Anyone without access to an area may enter it only with an escort. Report lost badges to reception on the same day.
  questions:
  - question: "Who can enter the laboratory?"
    supported:
    - "Only blue badges give access to the laboratory."
    - "Lab staff can go in on their own, while everyone else needs an escort."
    unsupported:
    - "Blue ⟦and black⟧ badges give access to the laboratory."
    - "⟦IT⟧ can go in on their own, while everyone else needs an escort."
    - "Lab staff may enter ⟦once they have completed the safety briefing⟧."
  - question: "Do drivers have access to the warehouse?"
    supported:
    - "Yes, it is the only listed area their orange badge opens."
    - "Yes"
    - "Drivers have access to the warehouse but not to the offices."
    unsupported:
    - "⟦No, drivers may enter it only with an escort.⟧"
    - "Yes, their ⟦white⟧ badge opens the warehouse."
  - question: "What does the black badge open?"
    supported:
    - "Offices, warehouse and server room"
    - "It is issued to IT and is the only badge for the server room."
    - "It gets you into three of the four areas."
    unsupported:
    - "Offices, ⟦laboratory⟧ and server room"
    - "The black badge opens ⟦every area on the site⟧."
    - "If you lose it, report this to ⟦IT⟧ on the same day."
- language: en
  chunks:
  - |-
    Ledgerly API errors

    | HTTP | Code | Cause | Retry? |
    |---|---|---|---|
    | 400 | `LG_FMT` | Malformed JSON body | no |
    | 401 | `LG_TKX` | Token expired | after refresh |
    | 409 | `LG_DUP` | Invoice number already exists | no |
    | 429 | `LG_RTL` | More than 600 requests per minute | after 30 s |
    | 503 | `LG_MNT` | Maintenance | after 300 s |

    Every error response carries a `trace_id`. Quote it when you contact support.
  questions:
  - question: "What is LG_DUP?"
    supported:
    - "LG_DUP means that the invoice number already exists."
    - "It comes with HTTP 409 and should not be retried."
    unsupported:
    - "LG_DUP means that ⟦the JSON body is malformed⟧."
    - "It comes with HTTP ⟦401⟧ and should not be retried."
    - "The invoice number is already taken, ⟦so the API assigns the next free one⟧."
  - question: "Should I retry after a 503?"
    supported:
    - "Yes, wait five minutes and send the request again."
    - "A 503 with the code LG_MNT indicates maintenance."
    - "If you contact support, quote the trace_id from the response."
    unsupported:
    - "Yes, wait ⟦30 seconds⟧ and send the request again."
    - "⟦No, LG_MNT is one of the errors you should not retry.⟧"
  - question: "What's the rate limit?"
    supported:
    - "600 requests per minute"
    - "Going over it returns 429, after which you should pause for half a minute."
    - "That works out to an average of ten calls a second."
    unsupported:
    - "⟦300⟧ requests per minute"
    - "Going over it returns 429 with the code ⟦LG_TKX⟧."
    - "The limit is 600 requests per minute ⟦for each IP address⟧."
- language: en
  chunks:
  - |-
    Cordless vacuum range

    | | Aero 3 | Aero 5 | Aero 7 Pro |
    |---|---|---|---|
    | Runtime | 30 min | 45 min | 90 min |
    | Charging time | 4 h | 3.5 h | 5 h |
    | Dust bin | 0.4 l | 0.6 l | 0.75 l |
    | Weight | 2.1 kg | 2.6 kg | 3.2 kg |
    | Swappable battery | | ● | ● |

    ● = included. Runtimes apply to Eco mode; in Boost mode they drop to one third. The warranty is two years on the device and one year on the battery.
  questions:
  - question: "How long does the Aero 5 run?"
    supported:
    - "Three quarters of an hour in Eco mode"
    - "In Boost mode you get about 15 minutes."
    - "It lasts half as long as the Aero 7 Pro but recharges faster."
    unsupported:
    - "⟦An hour and a half⟧ in Eco mode"
    - "The Aero 5 has a runtime of 45 min in ⟦Boost⟧ mode."
    - "It runs for 45 minutes and then needs ⟦4 hours⟧ to charge."
  - question: "Can I swap the battery of the Aero 3?"
    supported:
    - "No, only the Aero 5 and Aero 7 Pro have a swappable battery."
    - "The warranty on the battery is one year."
    unsupported:
    - "⟦Yes, all three models⟧ have a swappable battery."
    - "The warranty on the battery is ⟦two years⟧."
  - question: "Which one has the biggest dust bin?"
    supported:
    - "The Aero 7 Pro holds the most, at 750 ml."
    - "It is also the heaviest model, weighing 3.2 kg."
    - "The Aero 7 Pro"
    unsupported:
    - "The ⟦Aero 5⟧ has the biggest dust bin, at 0.75 l."
    - "The Aero 7 Pro holds the most, ⟦which makes it the recommended model for pet owners⟧."
    - "Its bin is ⟦more than twice⟧ the size of the Aero 3's."
- language: en
  chunks:
  - |-
    Backup and retention

    Databases are backed up every six hours, file servers once a night at 01:30, and laptops once a week. Database backups are kept for 35 days, file server backups for 90 days and laptop backups for four weeks. Test systems are not backed up.
  - |-
    Restores

    Users can restore their own laptop files. File server restores are done by the service desk. A database restore must be requested by the application owner and is carried out by the DBA on duty. Restore tests take place every quarter.
  questions:
  - question: "How often are backups made?"
    supported:
    - "Databases are saved four times a day."
    - "File servers are backed up nightly at half past one, and laptops weekly."
    - "There are no backups of test systems."
    unsupported:
    - "Databases are saved ⟦six times a day⟧."
    - "⟦Laptops⟧ are backed up once a night at 01:30."
    - "Test systems are not backed up ⟦because they can be rebuilt from templates⟧."
  - question: "Can I get back a file deleted from the file server two months ago?"
    supported:
    - "Yes, file server backups are kept for 90 days."
    - "Ask the service desk, which handles these restores."
    unsupported:
    - "⟦No⟧, file server backups are kept for ⟦35⟧ days."
    - "Yes, and ⟦you can restore it yourself⟧."
  - question: "Who restores a database?"
    supported:
    - "The DBA on duty"
    - "The application owner has to ask for it, and the on-duty DBA then does the work."
    - "The available backups reach back five weeks."
    unsupported:
    - "The ⟦service desk⟧"
    - "A database restore must be requested by the ⟦DBA on duty⟧ and is carried out by the ⟦application owner⟧."
    - "⟦A restore normally takes no more than two hours.⟧"
- language: en
  chunks:
  - |-
    DIP switch settings, Modbus module MB-4

    | SW1 | SW2 | Baud rate | Max. cable length |
    |---|---|---|---|
    | OFF | OFF | 9600 | 1200 m |
    | ON | OFF | 19200 | 900 m |
    | OFF | ON | 57600 | 400 m |
    | ON | ON | 115200 | 150 m |

    SW3 enables the 120 Ω terminating resistor; set it to ON only on the last device of the bus. All switches are OFF on delivery. The switches are read only at start-up.
  questions:
  - question: "Wie stelle ich 57600 Baud ein?"
    supported:
    - "SW1 auf OFF, SW2 auf ON"
    - "Starten Sie das Modul danach neu, weil die Schalter nur beim Hochfahren gelesen werden."
    - "Das Kabel darf dann höchstens 400 m lang sein."
    unsupported:
    - "SW1 auf ⟦ON⟧, SW2 auf ⟦OFF⟧"
    - "Die neue Schalterstellung wird ⟦sofort im laufenden Betrieb⟧ übernommen."
    - "Das Kabel darf dann höchstens ⟦900 m⟧ lang sein."
  - question: "Welche Baudrate ist ab Werk eingestellt?"
    supported:
    - "Im Auslieferungszustand stehen alle Schalter auf OFF, das entspricht 9600 Baud."
    - "Es ist die langsamste Stufe, die dafür bis zu 1,2 km Leitung erlaubt."
    unsupported:
    - "⟦19200⟧ Baud"
    - "Ab Werk läuft das Modul mit 9600 Baud ⟦und gerader Parität⟧."
  - question: "Muss SW3 an jedem Gerät eingeschaltet sein?"
    supported:
    - "Nein, nur am letzten Gerät des Busses."
    - "SW3 aktiviert den Abschlusswiderstand von 120 Ω."
    - "Bei der Lieferung ist der Widerstand ausgeschaltet."
    unsupported:
    - "Nein, nur am ⟦ersten⟧ Gerät des Busses."
    - "⟦Ja⟧, SW3 aktiviert den Abschlusswiderstand und gehört ⟦an allen Geräten⟧ auf ON."
    - "⟦SW2⟧ aktiviert den Abschlusswiderstand von 120 Ω."
- language: en
  chunks:
  - |-
    Purchasing rules

    Orders up to $500 can be placed by any employee with a company card. Orders above $500 and up to $5,000 need the cost centre manager's approval. Above $5,000, the finance director approves and three written quotes are required. Software always needs an additional review by IT security, whatever the price.

    Splitting an order to stay under a limit is prohibited. For subscriptions, the cost of twelve months counts as the order value. Invoices are paid after 30 days, or after 10 days if the supplier grants a 2% discount.
  questions:
  - question: "Who has to approve a software subscription of $100 a month?"
    supported:
    - "It counts as a $1,200 order, so the cost centre manager has to approve it."
    - "Software always needs an additional review by IT security."
    - "The cost centre manager, plus an IT security review"
    unsupported:
    - "It counts as a ⟦$100 order, so any employee with a company card can place it⟧."
    - "Software needs an additional review by IT security ⟦only above $500⟧."
    - "The ⟦finance director⟧, plus an IT security review"
  - question: "Do I need quotes for an $8,000 machine?"
    supported:
    - "Yes, three written quotes are required above $5,000."
    - "You may not break it up into two $4,000 orders to get around the threshold."
    unsupported:
    - "Yes, ⟦two⟧ written quotes are required above $5,000."
    - "Collect three offers in writing ⟦and pick the cheapest one⟧."
  - question: "When are invoices paid?"
    supported:
    - "After 30 days, or after 10 days with a 2% discount"
    - "Suppliers who take 2% off get their money 20 days sooner."
    - "Without a discount, payment is made after about a month."
    unsupported:
    - "After ⟦10⟧ days, or after ⟦30⟧ days with a 2% discount"
    - "Suppliers who take ⟦5%⟧ off get their money 20 days sooner."
    - "⟦Payment runs take place every Tuesday and Friday.⟧"
- language: en
  chunks:
  - |-
    Maintenance schedule, forklift FL-18

    | Task | Daily | 250 h | 1000 h | Done by |
    |---|---|---|---|---|
    | Check brakes and horn | x | | | Driver |
    | Grease mast chains | | x | | Workshop |
    | Check battery water | | x | | Driver |
    | Change hydraulic oil | | | x | Workshop |
    | Inspect forks for cracks | | | x | External inspector |

    Intervals are operating hours. Record every task in the logbook kept under the seat.
  questions:
  - question: "What does the driver have to do?"
    supported:
    - "The driver checks the brakes and horn daily."
    - "Every 250 operating hours, the driver also looks at the water level in the battery."
    - "Write each job down in the logbook, which you will find under the seat."
    unsupported:
    - "The driver checks the ⟦battery water⟧ daily."
    - "Every 250 operating hours, the ⟦driver⟧ also greases the mast chains."
    - "⟦Check the tyres for wear before every shift.⟧"
  - question: "When is the hydraulic oil changed?"
    supported:
    - "Every 1000 operating hours"
    - "The workshop changes it, at the same interval as the fork inspection."
    - "The chains are greased four times as often as the oil is changed."
    unsupported:
    - "Every ⟦250⟧ operating hours"
    - "The workshop changes it every 1000 hours ⟦or once a year, whichever comes first⟧."
  - question: "Does our workshop inspect the forks?"
    supported:
    - "No, an external inspector checks the forks for cracks."
    - "The workshop's jobs are greasing the mast chains and changing the hydraulic oil."
    unsupported:
    - "⟦Yes, the workshop⟧ inspects the forks for cracks every 1000 h."
    - "No, that is the job of ⟦the driver⟧."
    - "An outside inspector examines them every 1000 ⟦kilometres⟧."
- language: en
  chunks:
  - |-
    Share permission mask

    | Value | Flag | Grants |
    |---|---|---|
    | 1 | `RD` | Read files |
    | 2 | `WR` | Create and change files |
    | 4 | `DL` | Delete files |
    | 8 | `SH` | Share with others |
    | 16 | `AU` | View the audit log |

    Add the values to combine rights, then run `vaultctl grant USER --mask N`. New users start with mask 1. A mask of 0 blocks the user without removing the account.
  questions:
  - question: "Which mask allows reading, writing and deleting?"
    supported:
    - "7"
    - "Add 1, 2 and 4 for RD, WR and DL."
    - "vaultctl grant USER --mask 7"
    unsupported:
    - "⟦11⟧"
    - "Add 1, 2 and ⟦8⟧ for RD, WR and DL."
    - "vaultctl grant USER --mask 7 ⟦--recursive⟧"
  - question: "Can a user with mask 9 share files?"
    supported:
    - "Yes, 9 is the sum of RD (1) and SH (8)."
    - "That user can read and share but is unable to modify or remove anything."
    unsupported:
    - "⟦No⟧, mask 9 only grants reading and ⟦viewing the audit log⟧."
    - "Yes, that user can read, ⟦change⟧ and share files."
  - question: "How do I block a user?"
    supported:
    - "Set the mask to 0, which blocks the user without removing the account."
    - "To give them every right again later, use 31."
    - "New users start out with read-only access."
    unsupported:
    - "Set the mask to ⟦1⟧, which blocks the user without removing the account."
    - "A mask of 0 blocks the user ⟦and removes⟧ the account."
    - "⟦Their existing share links stop working at once.⟧"
- language: en
  chunks:
  - |-
    Cold chain specification

    Fresh fish is stored at 0 to 2 °C, dairy at 2 to 6 °C and frozen goods at −18 °C or colder. During loading, chilled goods may be out of refrigeration for at most 20 minutes, frozen goods for at most 10 minutes.

    Data loggers record the temperature every five minutes. If a limit is exceeded for more than half an hour, the shift lead blocks the batch. Only the quality manager may release or destroy a blocked batch. Logger records are retained for 24 months.
  questions:
  - question: "At what temperature do we store dairy?"
    supported:
    - "2 to 6 °C"
    - "Dairy must not get warmer than 6 °C in storage, whereas the upper limit for fresh fish is 2 °C."
    unsupported:
    - "⟦0 to 2 °C⟧"
    - "Keep dairy between 2 and 6 °C ⟦and away from strong-smelling goods⟧."
  - question: "What happens when a limit is exceeded?"
    supported:
    - "If it lasts longer than 30 minutes, the shift lead blocks the batch."
    - "The fate of the blocked goods is then up to the quality manager alone."
    - "The shift lead is not allowed to release the batch again."
    unsupported:
    - "If it lasts longer than ⟦five⟧ minutes, the shift lead blocks the batch."
    - "Only the ⟦shift lead⟧ may release or destroy a blocked batch."
    - "A blocked batch ⟦must always be destroyed⟧."
  - question: "What time limits and intervals apply?"
    supported:
    - "Frozen goods may be out of refrigeration for at most 10 minutes during loading."
    - "The loggers take twelve readings an hour."
    - "Their records are kept for two years."
    unsupported:
    - "⟦Frozen⟧ goods may be out of refrigeration for at most 20 minutes during loading."
    - "The loggers take ⟦five⟧ readings an hour."
    - "Their records are kept for two years, ⟦as food law requires⟧."
- language: en
  chunks:
  - |-
    Meeting rooms

    | Room | Floor | Seats | Video system | Whiteboard | Booking |
    |---|---|---|---|---|---|
    | Birch | 1 | 4 | | X | Calendar |
    | Cedar | 1 | 10 | X | X | Calendar |
    | Maple | 2 | 16 | X | | Calendar |
    | Forum | 4 | 60 | X | | Reception |

    A booking is cancelled automatically if nobody checks in within ten minutes. Catering can be ordered for Maple and Forum only, two working days ahead.
  questions:
  - question: "Which room has both video and a whiteboard?"
    supported:
    - "Cedar"
    - "Cedar is the only room with both, and it seats ten people on floor 1."
    - "Maple and Forum have a video system but no whiteboard."
    unsupported:
    - "⟦Maple⟧"
    - "Cedar is the only room with both, and it seats ⟦sixteen⟧ people on floor ⟦2⟧."
    - "Birch has ⟦a video system but no whiteboard⟧."
  - question: "Where can I hold a meeting for 25 people?"
    supported:
    - "Only the Forum is large enough, with 60 seats."
    - "You book it through reception rather than the calendar."
    - "Make sure someone checks in within ten minutes, or you will lose the room."
    unsupported:
    - "You book it through ⟦the calendar rather than reception⟧."
    - "Use the Forum on floor 4, ⟦which has a stage and microphones⟧."
  - question: "Can I order catering for Cedar?"
    supported:
    - "No, it is limited to the two biggest rooms."
    - "Catering can be ordered for Maple and Forum, two working days ahead."
    unsupported:
    - "⟦Yes⟧, order it two working days ahead."
    - "No, catering can be ordered for ⟦Birch⟧ and Forum only."
    - "⟦You are welcome to bring drinks from the kitchen instead.⟧"
- language: en
  chunks:
  - |-
    Returns and warranty

    Private customers may return unused goods within 30 days, business customers within 14 days. Business customers pay a restocking fee of 15% of the price; private customers pay none. Custom-made items cannot be returned. Return shipping is free for orders of €50 or more and costs €4.95 otherwise.

    Refunds are issued within five working days of receipt. The warranty runs for 36 months on frames, 24 months on motors and 6 months on batteries.
  questions:
  - question: "Was gilt für Rückgaben von Geschäftskunden?"
    supported:
    - "Sie haben zwei Wochen Zeit, um unbenutzte Ware zurückzugeben."
    - "Bei einem Preis von 200 € fallen 30 € Wiedereinlagerungsgebühr an."
    - "Die Erstattung erfolgt innerhalb von fünf Arbeitstagen nach Eingang."
    unsupported:
    - "Geschäftskunden können unbenutzte Ware innerhalb von ⟦30⟧ Tagen zurückgeben."
    - "Bei einem Preis von 200 € fallen ⟦15 €⟧ Wiedereinlagerungsgebühr an."
    - "Die Ware muss unbenutzt ⟦und originalverpackt⟧ sein."
  - question: "Ist die Rücksendung bei einer Bestellung über 80 € kostenlos?"
    supported:
    - "Ja, ab 50 € Bestellwert zahlen Sie keinen Rückversand."
    - "Nur bei Bestellungen unter 50 € werden 4,95 € fällig."
    unsupported:
    - "⟦Nein, sie kostet 4,95 €.⟧"
    - "Ja, ⟦das Etikett finden Sie in Ihrem Kundenkonto⟧."
  - question: "Wie lange läuft die Garantie?"
    supported:
    - "Rahmen drei Jahre, Motoren zwei"
    - "Am kürzesten ist sie bei Akkus mit einem halben Jahr."
    - "Auf Motoren gibt es 24 Monate Garantie."
    unsupported:
    - "Rahmen ⟦zwei⟧ Jahre, Motoren ⟦drei⟧"
    - "Am kürzesten ist sie bei Akkus mit ⟦einem Jahr⟧."
    - "Auf ⟦Akkus⟧ gibt es 24 Monate Garantie."
- language: en
  chunks:
  - |-
    Virtual machine sizes

    | Size | vCPU | RAM | Disk | Per hour | GPU |
    |---|---|---|---|---|---|
    | c2.s | 2 | 4 GB | 40 GB | €0.04 | no |
    | c2.l | 8 | 16 GB | 160 GB | €0.15 | no |
    | m3.l | 8 | 64 GB | 160 GB | €0.28 | no |
    | g1.x | 16 | 48 GB | 500 GB | €1.10 | yes |

    Stopped machines are not billed. Resizing requires a restart. Disks can grow but never shrink, so you cannot move to a size with a smaller disk.
  questions:
  - question: "Which size has the most memory?"
    supported:
    - "The m3.l has the most RAM, at 64 GB."
    - "That is four times the memory of the c2.l, with the same number of vCPUs."
    unsupported:
    - "The ⟦g1.x⟧ has the most RAM, at 64 GB."
    - "The m3.l offers 64 GB of memory and ⟦16⟧ vCPUs."
    - "Choose m3.l, ⟦which is optimised for in-memory databases⟧."
  - question: "What does a GPU machine cost?"
    supported:
    - "€1.10 per hour"
    - "Running the g1.x for ten hours costs €11."
    - "You pay nothing while it is stopped."
    unsupported:
    - "⟦€0.28⟧ per hour"
    - "Stopped machines are ⟦still billed for their disk⟧."
  - question: "Can I resize from m3.l to c2.l?"
    supported:
    - "Yes, both have a 160 GB disk, so the rule against shrinking does not get in the way."
    - "Resizing requires a restart."
    - "Going down to c2.s is not possible, because its disk is smaller."
    unsupported:
    - "⟦No, the c2.l has a smaller disk.⟧"
    - "Yes, and resizing ⟦does not require⟧ a restart."
    - "The hourly price then drops to ⟦€0.04⟧."
- language: en
  chunks:
  - |-
    Release process: responsibilities

    | Step | Developer | QA | Product owner | Operations |
    |---|---|---|---|---|
    | Write release notes | R | C | A | I |
    | Regression test | C | R | A | |
    | Deploy | C | I | I | R/A |
    | Announce to customers | | | R/A | I |

    R = does the work, A = signs off, C = is consulted, I = is informed. Deployments take place on Tuesdays and Thursdays between 18:00 and 20:00.
  questions:
  - question: "Who writes the release notes?"
    supported:
    - "The developer"
    - "The developer writes them with input from QA, and the product owner signs off."
    - "Operations is only informed."
    unsupported:
    - "The ⟦product owner⟧"
    - "The developer writes them with input from ⟦Operations⟧, and the product owner signs off."
  - question: "Does the product owner sign off the deployment?"
    supported:
    - "No, Operations both performs and signs off the deployment."
    - "The product owner and QA are merely kept informed about this step."
    unsupported:
    - "⟦Yes⟧, the product owner signs off ⟦every step⟧."
    - "No, ⟦QA⟧ signs off the deployment."
    - "Operations deploys on Tuesdays and Thursdays between ⟦8 and 10 p.m.⟧"
  - question: "What is QA's part in a release?"
    supported:
    - "QA runs the regression test."
    - "It has no part in the announcement to customers."
    - "QA is consulted on the release notes and informed of the deployment."
    unsupported:
    - "QA runs ⟦and signs off⟧ the regression test."
    - "QA is ⟦informed of⟧ the release notes and ⟦consulted on⟧ the deployment."
    - "⟦Any bugs it finds must be fixed before the release can go ahead.⟧"
- language: en
  chunks:
  - |-
    On-call duty

    An on-call shift runs for one week, from Monday 09:00. The primary engineer must acknowledge an alert within 10 minutes. Otherwise the secondary is paged, and after a further 15 minutes without acknowledgement the engineering manager.

    The primary receives £280 per week, the secondary £140. Each public holiday in the shift adds £60 for either role. Anyone who works on an incident between midnight and 05:00 is entitled to eleven hours of rest afterwards. Nobody may be primary for two weeks in a row.
  questions:
  - question: "What happens if nobody acknowledges an alert?"
    supported:
    - "After 10 minutes, the secondary is paged."
    - "The engineering manager is alerted 25 minutes after the original alert."
    - "It escalates from the primary to the secondary and finally to the engineering manager."
    unsupported:
    - "After 10 minutes, the ⟦engineering manager⟧ is paged."
    - "The engineering manager is alerted ⟦15⟧ minutes after the original alert."
    - "The secondary is paged after ten minutes, ⟦and the primary loses that day's allowance⟧."
  - question: "How much is on-call paid?"
    supported:
    - "The primary earns twice as much as the secondary."
    - "A week as secondary with one public holiday pays £200."
    - "£280 a week as primary, £140 as secondary"
    unsupported:
    - "A week as ⟦primary⟧ with one public holiday pays £200."
    - "The primary receives £280 per ⟦day⟧."
    - "Each public holiday adds £60, ⟦but only for the primary⟧."
  - question: "Can I be primary two weeks running?"
    supported:
    - "No, back-to-back weeks as primary are not allowed."
    - "An on-call shift runs for one week, starting Monday at 9 a.m."
    unsupported:
    - "⟦Yes, if you take eleven hours of rest in between.⟧"
    - "No, ⟦there must be at least three weeks between two shifts⟧."
- language: en
  chunks:
  - |-
    Tightening torques, conveyor frame

    | Bolt | Spanner | Steel | Aluminium | Threadlocker |
    |---|---|---|---|---|
    | M5 | 8 mm | 6 Nm | 4 Nm | no |
    | M6 | 10 mm | 10 Nm | 7 Nm | no |
    | M8 | 13 mm | 25 Nm | 16 Nm | yes |
    | M10 | 17 mm | 49 Nm | 32 Nm | yes |

    The values apply to dry threads. Reduce them by 20% for oiled threads. Retighten all bolts after the first 50 operating hours.
  questions:
  - question: "What torque for an M8 bolt?"
    supported:
    - "25 Nm in steel, 16 Nm in aluminium"
    - "With an oiled thread in steel, go down to 20 Nm."
    - "Use a 13 mm spanner and apply threadlocker."
    unsupported:
    - "⟦16⟧ Nm in steel, ⟦25⟧ Nm in aluminium"
    - "For oiled threads, ⟦increase⟧ the value by 20%."
    - "Use a ⟦17⟧ mm spanner and apply threadlocker."
  - question: "Do M6 bolts need threadlocker?"
    supported:
    - "No, it is only specified for M8 and M10."
    - "Tighten a dry M6 bolt to 7 Nm in aluminium, without threadlocker."
    unsupported:
    - "⟦Yes, every size from M6 upwards needs it.⟧"
    - "No, ⟦they are secured with spring washers⟧."
  - question: "Do I have to retighten the bolts?"
    supported:
    - "Yes, retighten all bolts after the first 50 operating hours."
    - "This applies to every size, including the small M5."
    - "Yes"
    unsupported:
    - "Yes, retighten all bolts ⟦every⟧ 50 operating hours."
    - "⟦Only the M8 and M10 bolts⟧ have to be retightened once the conveyor has run for 50 hours."
    - "⟦Work in a crosswise pattern so that the frame does not warp.⟧"
- language: en
  chunks:
  - |-
    Environment variables of the queue worker

    | Variable | Required | Default | Purpose |
    |---|---|---|---|
    | `QW_BROKER_URL` | ✓ | – | Address of the broker |
    | `QW_TOKEN` | ✓ | – | Access token |
    | `QW_PREFETCH` | | 20 | Messages fetched at once |
    | `QW_ACK_MS` | | 45000 | Time allowed for acknowledging, in ms |
    | `QW_LOG` | | warn | Log level (debug, info, warn) |

    Variables override the values in `worker.toml`. If a required variable is missing, the worker exits with code 78.
  questions:
  - question: "Which variables do I have to set?"
    supported:
    - "QW_BROKER_URL and QW_TOKEN"
    - "You only need to supply the broker address and the access token, since the other three have defaults."
    - "If one of the two is missing, the worker exits with code 78."
    unsupported:
    - "QW_BROKER_URL and ⟦QW_PREFETCH⟧"
    - "If one of the two is missing, the worker ⟦falls back to the default⟧."
    - "Set the broker address and the access token, ⟦which you generate in the admin console⟧."
  - question: "How long does the worker have to acknowledge a message?"
    supported:
    - "The default is 45 seconds."
    - "To allow a full minute, set QW_ACK_MS=60000."
    unsupported:
    - "The default is ⟦20⟧ seconds."
    - "To allow a full minute, set QW_ACK_MS=⟦60⟧."
  - question: "How do I get debug logs?"
    supported:
    - "QW_LOG=debug"
    - "The variable wins over whatever is configured in worker.toml."
    - "By default, the log level is warn."
    unsupported:
    - "QW_LOG=⟦trace⟧"
    - "⟦The values in worker.toml override the variable.⟧"
    - "By default, the log level is ⟦info⟧."
- language: en
  chunks:
  - |-
    Upload limits

    A single attachment may be up to 25 MB on the free tier and up to 2 GB on paid tiers. A message can carry ten attachments. Videos are limited to 15 minutes on the free tier and 120 minutes on paid tiers. Executable files are rejected on every tier, even inside ZIP archives.
  - |-
    Download links

    Links expire after 72 hours by default. Senders on a paid tier can extend this to 30 days and set a password. Administrators can revoke any link, but cannot extend it. Files are deleted 7 days after their link expires.
  questions:
  - question: "How long is a download link valid?"
    supported:
    - "Three days by default"
    - "On a paid tier, the sender can stretch that to 30 days."
    - "With the default setting, the file itself disappears after ten days in total."
    unsupported:
    - "⟦Seven⟧ days by default"
    - "On a paid tier, ⟦an administrator⟧ can stretch that to 30 days."
    - "Links expire after 72 hours ⟦or after the first download⟧."
  - question: "Can I upload a 90-minute video?"
    supported:
    - "Yes, provided you are on a paid tier and the file is no larger than 2 GB."
    - "Paid tiers accept videos of up to two hours."
    - "On the free tier, videos are limited to 15 minutes."
    unsupported:
    - "⟦No⟧, even paid tiers only accept videos of up to ⟦one hour⟧."
    - "On the free tier, videos are limited to ⟦25⟧ minutes."
  - question: "Can I send an executable?"
    supported:
    - "No, executable files are rejected on every tier."
    - "Zipping the program won't help."
    unsupported:
    - "⟦Yes, as long as you put it inside a ZIP archive.⟧"
    - "Executable files are rejected ⟦only on the free tier⟧."
    - "No, they are blocked, ⟦and the attempt is reported to your administrator⟧."
- language: en
  chunks:
  - |-
    Glove selection

    | Substance | Nitrile | Latex | Butyl | Neoprene |
    |---|---|---|---|---|
    | Degreaser D4 | ✓ | ✗ | ✗ | ✓ |
    | Thinner K2 | ✗ | ✗ | ✓ | ✗ |
    | Descaler S9 | ✓ | ✓ | ✓ | ✓ |
    | Stripper P7 | ✗ | ✗ | ✓ | ✓ |

    ✓ suitable, ✗ not suitable. Nitrile and latex gloves are single-use. Butyl and neoprene gloves may be rinsed and reused for up to four weeks. Gloves are handed out at the tool store.
  questions:
  - question: "Welche Handschuhe brauche ich für den Verdünner K2?"
    supported:
    - "Butyl"
    - "Für K2 eignen sich nur Butylhandschuhe, die Sie an der Werkzeugausgabe bekommen."
    - "Sie dürfen abgespült und bis zu vier Wochen wiederverwendet werden."
    unsupported:
    - "⟦Neopren⟧"
    - "Für K2 eignen sich Butyl- ⟦und Nitril⟧handschuhe."
    - "Tragen Sie Butylhandschuhe ⟦und eine Schutzbrille⟧."
  - question: "Kann ich Latex für den Entkalker S9 nehmen?"
    supported:
    - "Ja, für S9 sind alle vier Materialien geeignet."
    - "Für die drei anderen Stoffe taugt Latex dagegen nicht."
    unsupported:
    - "⟦Nein, Latex ist für keinen der Stoffe geeignet.⟧"
    - "Ja, und Sie dürfen die Latexhandschuhe danach ⟦abspülen und wiederverwenden⟧."
  - question: "Wofür eignet sich Neopren?"
    supported:
    - "Neopren ist für D4, S9 und P7 geeignet."
    - "Es passt für alles in der Tabelle außer für den Verdünner."
    - "Beim Entfetter D4 ist Nitril die einzige Alternative dazu."
    unsupported:
    - "Neopren ist für D4, ⟦K2⟧ und P7 geeignet."
    - "Beim Entfetter D4 ist ⟦Butyl⟧ die einzige Alternative dazu."
    - "Für den Verdünner ist es ungeeignet, ⟦weil das Material darin aufquillt⟧."
- language: en
  chunks:
  - |-
    Working time

    Regular working time is 38 hours per week. Core hours are 10:00 to 15:00, on Fridays 10:00 to 13:00. A break of 30 minutes is mandatory after six hours of work, and 45 minutes in total after nine hours. Nobody may work more than ten hours a day.

    The flexitime balance may range from minus 20 to plus 60 hours. Hours above the upper limit lapse at the end of the quarter, unless the manager ordered them. Ordered overtime is paid with a 25% supplement, on Sundays with 50%. Field staff are exempt from core hours.
  questions:
  - question: "Can I leave at 2 p.m. on a Friday?"
    supported:
    - "Yes, core hours end at 1 p.m. on Fridays."
    - "On the other weekdays you have to stay until 15:00, unless you are field staff."
    unsupported:
    - "⟦No⟧, core hours on Fridays are 10:00 to ⟦15:00⟧."
    - "Yes, ⟦but you have to tell your manager the day before⟧."
  - question: "How much flexitime can I build up?"
    supported:
    - "Up to 60 hours"
    - "With a balance of 70 hours, you lose ten at the end of the quarter unless your manager ordered them."
    - "The balance may go down to minus 20 hours."
    unsupported:
    - "Up to ⟦20⟧ hours"
    - "Hours above the upper limit lapse at the end of the ⟦month⟧."
    - "Hours above the upper limit lapse ⟦if⟧ the manager ordered them."
  - question: "What are the rules for long days and overtime?"
    supported:
    - "Once you have worked nine hours, your breaks must add up to three quarters of an hour."
    - "Ordered Sunday overtime is paid at one and a half times the normal rate."
    - "Nobody may work more than ten hours a day."
    unsupported:
    - "A break of ⟦45⟧ minutes is mandatory after six hours of work."
    - "Ordered Sunday overtime is paid at ⟦double⟧ the normal rate."
    - "Nobody ⟦except field staff⟧ may work more than ten hours a day."
- language: en
  chunks:
  - |-
    Stock status codes in the ERP

    | Code | Status | Can be picked | Counts as inventory | Set by |
    |---|---|---|---|---|
    | 0A | Available | Y | Y | Goods receipt |
    | 1Q | In inspection | N | Y | Quality |
    | 2R | Reserved for an order | Y | Y | Sales |
    | 7C | Consignment | Y | N | Purchasing |
    | 9X | Scrapped | N | N | Controlling |

    Change a status with transaction WM42. Status 9X is final and cannot be reversed.
  questions:
  - question: "What does 1Q mean?"
    supported:
    - "In inspection"
    - "The goods are being checked and can't be picked, although they still count as inventory."
    - "This status is set by Quality."
    unsupported:
    - "⟦Reserved for an order⟧"
    - "The goods are being checked and ⟦can be picked, although they don't⟧ count as inventory."
    - "Quality sets it ⟦for a maximum of three days⟧."
  - question: "Can consignment stock be picked?"
    supported:
    - "Yes, stock with status 7C can be picked."
    - "It is the only status that allows picking without counting as inventory."
    unsupported:
    - "⟦No⟧, stock with status 7C ⟦cannot⟧ be picked."
    - "Yes, consignment stock has the code ⟦2R⟧ and can be picked."
    - "It is not counted as inventory ⟦because it still belongs to the supplier⟧."
  - question: "How do I change a status?"
    supported:
    - "Use transaction WM42."
    - "Be careful with 9X, as scrapping cannot be undone."
    - "Reservations are set by Sales, and scrapping by Controlling."
    unsupported:
    - "Use transaction WM42, ⟦which can also reverse status 9X⟧."
    - "Reservations are set by ⟦Purchasing⟧, and scrapping by Controlling."
- language: en
  chunks:
  - |-
    Version support

    | Server version | Released | Security fixes until | Min. agent | LTS |
    |---|---|---|---|---|
    | 5.2 | March 2022 | March 2026 | 2.8 | yes |
    | 6.0 | May 2023 | November 2024 | 3.0 | no |
    | 6.4 | April 2024 | April 2028 | 3.3 | yes |
    | 7.0 | June 2025 | December 2026 | 4.1 | no |

    You can upgrade directly from one LTS version to the next. An upgrade to 7.0 is possible only from 6.4. Always update the agents before the server.
  questions:
  - question: "Which version is supported the longest?"
    supported:
    - "Version 6.4 receives security fixes until April 2028."
    - "As an LTS release, 6.4 is maintained for four years and outlasts the newer 7.0."
    unsupported:
    - "Version ⟦7.0⟧ receives security fixes until April 2028."
    - "Version 6.4 is an LTS release from ⟦May 2023⟧."
    - "As an LTS release, 6.4 is maintained for ⟦five⟧ years."
  - question: "Can I go straight from 5.2 to 7.0?"
    supported:
    - "No, upgrade to 6.4 first and from there to 7.0."
    - "You can skip 6.0, because 5.2 and 6.4 are consecutive LTS versions."
    - "No"
    unsupported:
    - "⟦Yes, both are LTS versions, so you can upgrade directly.⟧"
    - "No, an upgrade to 7.0 is possible only from ⟦6.0⟧."
  - question: "Which agent do I need for server 6.4?"
    supported:
    - "3.3 or later"
    - "Always update the agents before the server."
    - "Agent 3.0 is sufficient for server 6.0 but too old for 6.4."
    unsupported:
    - "⟦3.0⟧ or later"
    - "Always update the ⟦server before the agents⟧."
    - "You need at least agent 3.3, ⟦which the installer downloads for you⟧."
- language: en
  chunks:
  - |-
    Battery storage unit Helion B10: specification

    The unit has a nominal capacity of 10 kWh, of which 9.2 kWh are usable. It charges at up to 4 kW and discharges at up to 5 kW; a peak of 7 kW is possible for ten seconds. Up to four units can be connected in parallel.

    Charging is permitted from 0 to 45 °C, discharging from −10 to 50 °C. Leave 300 mm of clearance above the unit and 150 mm on each side. It weighs 96 kg and must stand on the floor. The owner may update the firmware, but only a certified installer may open the housing.
  questions:
  - question: "Can the unit charge at −5 °C?"
    supported:
    - "No, charging is only permitted from 0 to 45 °C."
    - "It can still supply power at that temperature, since discharging is allowed down to −10 °C."
    unsupported:
    - "⟦Yes⟧, charging is permitted from ⟦−10 to 50 °C⟧."
    - "No, ⟦but a built-in heater warms the cells until charging can start⟧."
  - question: "How much capacity and power do I get?"
    supported:
    - "Four units in parallel give you 36.8 kWh of usable capacity."
    - "One unit discharges at up to 5,000 W, with a ten-second peak of 7 kW."
    - "9.2 kWh usable per unit"
    unsupported:
    - "Four units in parallel give you ⟦40⟧ kWh of usable capacity."
    - "It charges at up to ⟦5⟧ kW and discharges at up to ⟦4⟧ kW."
    - "A peak of 7 kW is possible for ten ⟦minutes⟧."
  - question: "What do I need to know for installation?"
    supported:
    - "Keep 30 cm free above it and 15 cm to the left and right."
    - "Wall mounting is not an option, as the 96 kg unit has to stand on the floor."
    - "Only a certified installer may open the housing."
    unsupported:
    - "Keep ⟦15⟧ cm free above it and ⟦30⟧ cm to the left and right."
    - "Only a certified installer may ⟦update the firmware⟧."
    - "⟦Choose a dry place away from direct sunlight.⟧"
- language: en
  chunks:
  - |-
    Training courses and fees

    | Course | Length | Fee | Online | Prerequisite |
    |---|---|---|---|---|
    | CAD Basics | 2 days | €640 | ✓ | – |
    | CAD Assemblies | 3 days | €990 | ✓ | CAD Basics |
    | Sheet Metal | 1 day | €380 | – | CAD Basics |
    | Simulation | 4 days | €1,520 | – | CAD Assemblies |

    Fees are per person. Cancellation is free until 14 days before the start; after that, half the fee is charged. A substitute participant may be named at no cost.
  questions:
  - question: "Was kostet der Kurs CAD Assemblies?"
    supported:
    - "990 € pro Person"
    - "Zusammen mit dem vorausgesetzten Kurs CAD Basics zahlen Sie 1.630 € für fünf Schulungstage."
    - "Wer erst eine Woche vorher absagt, zahlt 495 €."
    unsupported:
    - "⟦640 €⟧ pro Person"
    - "Der dreitägige Kurs kostet 990 € ⟦inklusive Unterlagen und Mittagessen⟧."
    - "Wer erst eine Woche vorher absagt, zahlt ⟦die volle Gebühr⟧."
  - question: "Gibt es Sheet Metal auch online?"
    supported:
    - "Nein, online werden nur CAD Basics und CAD Assemblies angeboten."
    - "Der Kurs dauert einen Tag und ist der günstigste der vier."
    unsupported:
    - "⟦Ja⟧, Sheet Metal wird ⟦online⟧ angeboten und dauert einen Tag."
    - "Nein, online werden nur CAD Basics und ⟦Simulation⟧ angeboten."
  - question: "Was brauche ich für den Simulationskurs?"
    supported:
    - "Voraussetzung ist CAD Assemblies, das wiederum auf CAD Basics aufbaut."
    - "Planen Sie dafür vier Tage und 1.520 € ein."
    - "Sheet Metal müssen Sie vorher nicht besucht haben."
    unsupported:
    - "Voraussetzung ist ⟦Sheet Metal⟧, das wiederum auf CAD Basics aufbaut."
    - "Planen Sie dafür ⟦drei⟧ Tage und 1.520 € ein."
    - "⟦Bringen Sie einen eigenen Laptop mit.⟧"
- language: en
  chunks:
  - |-
    Gifts and invitations

    Employees may accept gifts worth up to €35 per giver and year without reporting them. Gifts above €35 and up to €100 must be reported to the line manager within a week. Anything more valuable has to be handed to the compliance officer, who raffles it at the end of the year. Cash and vouchers must always be refused.

    Business meals may be accepted up to €80 per person. Purchasing staff may accept neither gifts nor meals during a running tender. Gifts to public officials need the prior approval of the legal department.
  questions:
  - question: "A supplier gave me a €60 bottle of wine. What do I do?"
    supported:
    - "Report it to your line manager within a week."
    - "At €60 it is under the €100 limit, so it does not have to go to the compliance officer."
    - "If you work in Purchasing and a tender is under way, you have to turn it down."
    unsupported:
    - "Report it to ⟦the compliance officer⟧ within a week."
    - "At €60 it is under the ⟦€80 limit, so you do not have to report it⟧."
    - "Tell your line manager within seven days, ⟦and attach a photo of the gift⟧."
  - question: "May I accept a €20 voucher?"
    supported:
    - "No, cash and vouchers must always be refused."
    - "The small amount makes no difference."
    unsupported:
    - "⟦Yes, vouchers⟧ worth up to €35 may be accepted without reporting them."
    - "No, vouchers ⟦are raffled by the compliance officer at the end of the year⟧."
  - question: "Who approves gifts to public officials?"
    supported:
    - "The legal department"
    - "You need the go-ahead from Legal before you hand anything over."
    - "Gifts to public officials require prior approval."
    unsupported:
    - "The ⟦line manager⟧"
    - "You need the go-ahead from Legal ⟦within a week after⟧ you hand anything over."
    - "Gifts to public officials require prior approval ⟦only above €100⟧."
- language: en
  chunks:
  - |-
    Exit codes of `dbshift migrate`

    | Exit | Symbol | Meaning | Database changed |
    |---|---|---|---|
    | 0 | OK | All migrations applied | yes |
    | 3 | NOOP | Nothing to apply | no |
    | 12 | ELOCK | Another run holds the lock | no |
    | 13 | ESUM | Checksum of an applied script differs | no |
    | 20 | EPART | Stopped halfway | partly |

    After EPART, run `dbshift repair` before you try again. A stale lock can be removed with `dbshift unlock --force`.
  questions:
  - question: "The migration exited with 12. What does it mean?"
    supported:
    - "Exit code 12 (ELOCK) means that another run holds the lock."
    - "Your database was left untouched."
    - "If the lock is stale, run dbshift unlock --force."
    unsupported:
    - "Exit code 12 means that ⟦the checksum of an applied script differs⟧."
    - "If the lock is stale, run dbshift ⟦repair⟧ --force."
    - "Another run holds the lock, ⟦which is released automatically after 15 minutes⟧."
  - question: "Was anything changed after exit code 20?"
    supported:
    - "Yes, the run stopped halfway, so the database is partly changed."
    - "Run dbshift repair first and only then start the migration again."
    unsupported:
    - "⟦No, the database is not changed⟧ after EPART."
    - "Run dbshift repair ⟦after⟧ you try again."
    - "Yes, partly, ⟦so you must restore the latest backup⟧."
  - question: "Which codes leave the database as it was?"
    supported:
    - "3, 12 and 13"
    - "NOOP, ELOCK and ESUM all end without modifying anything."
    - "Code 3 simply tells you that there was nothing to apply."
    unsupported:
    - "⟦0⟧, 3 and 13"
    - "Code 3 simply tells you that ⟦all migrations were applied in this run⟧."
- language: en
  chunks:
  - |-
    Data classification: permitted handling

    | Class | External email | USB stick | Printing | Cloud drive |
    |---|---|---|---|---|
    | Public | yes | yes | yes | yes |
    | Internal | yes | no | yes | yes |
    | Confidential | encrypted only | no | yes* | yes |
    | Secret | no | no | no | no |

    \* Only with badge release at the printer.

    The author assigns the class. Unlabelled documents count as Internal. Only the data owner may lower a class.
  questions:
  - question: "Can I email a confidential document to a customer?"
    supported:
    - "Yes, but only if it is encrypted."
    - "Secret documents, by contrast, may never be sent by external email."
    unsupported:
    - "⟦No, Confidential⟧ documents may never be sent by external email."
    - "Yes, but only ⟦with badge release⟧."
    - "Encrypt the message ⟦and pass on the password by phone⟧."
  - question: "What may I do with a document that has no label?"
    supported:
    - "Unlabelled documents count as Internal."
    - "You can print it, mail it outside the company or store it on the cloud drive."
    - "Don't copy it to a USB stick, which is allowed for Public documents only."
    unsupported:
    - "Unlabelled documents count as ⟦Confidential⟧."
    - "You can print it, ⟦copy it to a USB stick⟧ or store it on the cloud drive."
  - question: "Who decides on the class?"
    supported:
    - "The author"
    - "The author assigns the class, but only the data owner may lower it."
    - "Downgrading from Secret to Confidential is up to the data owner."
    unsupported:
    - "The ⟦data owner⟧ assigns the class, but only the ⟦author⟧ may lower it."
    - "⟦The security officer⟧"
    - "Downgrading from Secret to Confidential is up to the data owner, ⟦who must give the reason in writing⟧."
- language: en
  chunks:
  - |-
    Staff car park

    A monthly permit costs €45 for the underground garage and €20 for the outdoor lot. Day tickets cost €4 and are valid outdoors only. Employees with a disability park free of charge in both areas. The garage is open from 05:30 to 22:00 and takes vehicles up to 1.95 m high; the outdoor lot is always open.

    Charging points may be occupied for four hours at most. Electricity costs €0.25 per kWh. Facility Management issues the permits, and Payroll deducts the fee from the salary. Permits can be cancelled with two weeks' notice to the end of a month.
  questions:
  - question: "Was kostet das Parken?"
    supported:
    - "Tiefgarage 45 €, Außenparkplatz 20 € im Monat"
    - "Fünf Tagestickets kosten genauso viel wie ein Monatsausweis für draußen."
    - "Für ein ganzes Jahr in der Tiefgarage zahlen Sie 540 €, die vom Gehalt abgezogen werden."
    unsupported:
    - "Tiefgarage ⟦20 €⟧, Außenparkplatz ⟦45 €⟧ im Monat"
    - "Tagestickets kosten 4 € und gelten ⟦in beiden Bereichen⟧."
    - "Die Ausweise stellt ⟦die Lohnbuchhaltung⟧ aus."
  - question: "Passt mein 2,10 m hoher Bus in die Tiefgarage?"
    supported:
    - "Nein, er ist 15 cm zu hoch."
    - "Die Garage nimmt nur Fahrzeuge bis 1,95 m Höhe auf."
    unsupported:
    - "⟦Ja⟧, die Garage nimmt Fahrzeuge bis ⟦2,20 m⟧ Höhe auf."
    - "Nein, ⟦für hohe Fahrzeuge sind aber Plätze an der Einfahrt reserviert⟧."
  - question: "Was gilt an den Ladepunkten?"
    supported:
    - "Sie dürfen höchstens vier Stunden belegt werden."
    - "Wer 40 kWh lädt, zahlt 10 €."
    - "Der Strom kostet 25 Cent pro Kilowattstunde."
    unsupported:
    - "Sie ⟦müssen mindestens⟧ vier Stunden belegt werden."
    - "Wer 40 kWh lädt, zahlt ⟦16 €⟧."
    - "Für Beschäftigte mit Behinderung ist ⟦der Strom⟧ kostenlos."
