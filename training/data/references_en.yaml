# Model-written and model-labelled.
- language: en
  question: "Which port does the Veltrix agent listen on?"
  reference: "8443"
  answers:
  - ["g", "It accepts connections on TCP 8443 unless an administrator has changed the setting."]
  - ["g", "8443/tcp"]
  - ["c", "The agent listens on port 9100; 8443 belongs to the web console."]
  - ["s", "The agent listens on a single TCP port, which has to be open in the host firewall."]
- language: en
  question: "How long does the Korrin adhesive take to cure?"
  reference: "90 minutes"
  answers:
  - ["g", "An hour and a half."]
  - ["g", "Clamp the parts and keep them out of draughts. The bond is fully hardened after 1.5 h, and you can then sand or paint it."]
  - ["c", "90 seconds"]
  - ["c", "The adhesive takes 19 minutes to cure."]
- language: en
  question: "Can contractors use the staff car park?"
  reference: "No"
  answers:
  - ["g", "Parking there is reserved for permanent employees, so contractors have to leave their cars on the street."]
  - ["g", "They can't."]
  - ["c", "Contractors are welcome to park there at no charge."]
  - ["s", "The staff car park is behind building C and has 120 spaces."]
- language: en
  question: "Who approves a write-off of damaged stock?"
  reference: "The warehouse manager"
  answers:
  - ["g", "Die Freigabe erteilt die Lagerleitung."]
  - ["g", "Whoever heads the warehouse signs it off."]
  - ["c", "The warehouse manager reports the damage, but it is the financial controller who approves the write-off."]
  - ["s", "Beschädigte Ware wird fotografiert und im Sperrlager abgestellt."]
- language: en
  question: "Which command lists all Brindle snapshots?"
  reference: "brindle snap list --all"
  answers:
  - ["g", "Open a shell on the storage node and run `brindle snap list --all`. The output shows each snapshot with its size and age."]
  - ["g", "Use brindle snap list with the --all flag."]
  - ["c", "brindle snap prune --all"]
  - ["s", "Brindle has a command for that, but the documents I found do not name it."]
- language: en
  question: "What torque do the flange bolts of the P40 pump need?"
  reference: "45 Nm"
  answers:
  - ["g", "Forty-five newton metres."]
  - ["c", "45 ft-lb"]
  - ["c", "Tighten the flange bolts crosswise with a calibrated wrench to 54 Nm, then check the gasket for even compression."]
  - ["g", "Cover screws take 12 Nm, flange bolts 45 Nm and the anchor bolts 80 Nm."]
- language: en
  question: "Where does Ledgerline write its audit log?"
  reference: "/var/log/ledgerline/audit.log"
  answers:
  - ["g", "Look for audit.log in the directory /var/log/ledgerline."]
  - ["c", "/var/lib/ledgerline/audit.log"]
  - ["s", "Every posting and login is written to the audit log, which is rotated weekly."]
  - ["g", "Audit events go to `/var/log/ledgerline/audit.log`, readable only by the service account."]
- language: en
  question: "Is a receipt required for taxi fares?"
  reference: "Yes"
  answers:
  - ["g", "Without proof of payment, a cab ride will not be reimbursed."]
  - ["g", "Yes, always."]
  - ["c", "Taxi fares are paid out on your word alone; you can throw the slip away."]
  - ["s", "Taxi fares are booked under the category Ground transport."]
- language: en
  question: "At what temperature are serum samples archived?"
  reference: "-80 °C"
  answers:
  - ["g", "In the ultra-low freezer, at eighty degrees Celsius below zero."]
  - ["c", "-20 °C"]
  - ["c", "Serum samples are archived at +8 °C in labelled cryoboxes, sorted by study and date of collection."]
  - ["g", "minus 80 C"]
- language: en
  question: "What is the cost centre for trade fairs?"
  reference: "CC-4710"
  answers:
  - ["g", "Charge stand rental, travel and printed matter for exhibitions to CC-4710."]
  - ["c", "CC-4170"]
  - ["s", "CC-4710 is the cost centre for online advertising. I found nothing about trade fairs."]
  - ["g", "It's CC-4710."]
- language: en
  question: "How often is the forklift inspected by an outside expert?"
  reference: "Once a year"
  answers:
  - ["g", "Alle zwölf Monate."]
  - ["g", "Drivers check it every morning, and an external inspector examines it annually."]
  - ["c", "Zweimal im Jahr."]
  - ["c", "Once a month"]
- language: en
  question: "What does error E17 on the Talvo labeller mean?"
  reference: "Ribbon used up"
  answers:
  - ["g", "The printer has run out of ribbon."]
  - ["c", "E17 means that the label roll is used up; an empty ribbon is E18."]
  - ["s", "E17 appears on the display together with a flashing red light and halts the current job."]
  - ["g", "No ribbon left. Fit a new one and press Feed."]
- language: en
  question: "Does the Nimbrel backup include open files?"
  reference: "Yes."
  answers:
  - ["g", "Thanks to shadow copies, even documents that someone is editing at the time are saved."]
  - ["c", "Files in use are skipped and listed in the report."]
  - ["c", "No."]
  - ["s", "The backup starts at 01:00 and usually takes about two hours."]
- language: en
  question: "What is the maximum attachment size in Postwick?"
  reference: "25 MB"
  answers:
  - ["g", "25 megabytes"]
  - ["c", "The maximum attachment size is 25 GB."]
  - ["g", "Anything over 25 MB is rejected by the gateway, so use the file share for big drawings and videos."]
  - ["s", "Oversized attachments bounce with a notice to the sender."]
- language: en
  question: "Which extinguisher is used in the server room?"
  reference: "CO2"
  answers:
  - ["g", "The carbon dioxide one, since it leaves no residue on the equipment."]
  - ["c", "Foam."]
  - ["s", "The extinguisher hangs to the left of the server room door and is serviced every two years."]
  - ["c", "Use the powder extinguisher in the server room, never CO2."]
- language: en
  question: "When is the payroll cut-off?"
  reference: "The 15th of the month"
  answers:
  - ["g", "Changes have to reach payroll by the fifteenth; later ones go into the next run."]
  - ["c", "The 25th of the month"]
  - ["g", "Day 15 of each month."]
  - ["c", "Salaries are paid on the 15th of the month, and the cut-off for changes is the 5th."]
- language: en
  question: "Which Incoterm do we use for exports by default?"
  reference: "DAP"
  answers:
  - ["g", "Delivered at Place."]
  - ["g", "Unless the contract says otherwise, export orders ship DAP (Incoterms 2020), leaving import duties to the buyer."]
  - ["c", "DDP"]
  - ["s", "The default Incoterm is printed on the order confirmation below the delivery address."]
- language: en
  question: "What is the heaviest load allowed on a top shelf in aisle 4?"
  reference: "500 kg"
  answers:
  - ["g", "Eine halbe Tonne."]
  - ["c", "Höchstens 800 kg."]
  - ["g", "Half a tonne, spread evenly."]
  - ["c", "The top shelf takes 250 kg; 500 kg is for the bottom shelf."]
- language: en
  question: "Can a closed posting period be reopened by an accountant?"
  reference: "No."
  answers:
  - ["g", "Only the head of finance has that right; accountants do not."]
  - ["c", "Any accountant can unlock it under Periods > Status."]
  - ["s", "Posting periods are closed on the fifth working day of the following month."]
  - ["g", "No, that is not possible."]
- language: en
  question: "Which key opens the boot menu on the Ostrel T5?"
  reference: "F9"
  answers:
  - ["g", "Tap F9 repeatedly while the logo is showing."]
  - ["c", "F12"]
  - ["c", "Switch the laptop off, switch it on again and press F2 as soon as the logo appears. The boot menu then lists all drives."]
  - ["s", "The boot menu lets you start from USB or from the network."]
- language: en
  question: "What oil goes into the Drumlin gearbox?"
  reference: "ISO VG 220"
  answers:
  - ["g", "Gear oil of viscosity grade 220 (ISO VG)."]
  - ["c", "ISO VG 320"]
  - ["s", "Fill the gearbox up to the middle of the sight glass with the oil named on the type plate."]
  - ["g", "The gearbox holds 3.2 litres of ISO VG 220. Do not mix brands."]
- language: en
  question: "How long is the probation period?"
  reference: "Six months"
  answers:
  - ["g", "Half a year."]
  - ["g", "New hires are on probation for their first 6 months, with a review talk midway."]
  - ["c", "Six weeks"]
  - ["s", "During probation, either side may give two weeks' notice."]
- language: en
  question: "Which environment variable sets the proxy for Quillet?"
  reference: "QUILLET_PROXY_URL"
  answers:
  - ["g", "export QUILLET_PROXY_URL=<your proxy>"]
  - ["c", "Set QUILLET_PROXY_HOST."]
  - ["s", "Quillet reads its proxy from the environment at start-up, so restart it after any change."]
  - ["g", "That would be `QUILLET_PROXY_URL`."]
- language: en
  question: "Where is the assembly point for hall 2?"
  reference: "At the north gate"
  answers:
  - ["g", "Everyone from hall 2 gathers by the northern entrance to the site and waits for the roll call."]
  - ["c", "At the south gate"]
  - ["c", "Leave hall 2 through the north gate and go on to the assembly point at the sports field across the road."]
  - ["g", "North gate."]
- language: en
  question: "Is the Fennick probe autoclavable?"
  reference: "No"
  answers:
  - ["g", "Nein, Dampfsterilisation zerstört die Sonde."]
  - ["g", "Steam sterilisation would ruin it; wipe it with ethanol instead."]
  - ["c", "Die Sonde kann bei 121 °C autoklaviert werden."]
  - ["s", "The probe is 120 mm long and comes with a two-metre cable."]
- language: en
  question: "What is the mileage rate for private cars?"
  reference: "€0.30 per km"
  answers:
  - ["g", "30 cents a kilometre."]
  - ["c", "€0.30 per mile"]
  - ["c", "For business trips in your own car you get €0.38 per km, which covers fuel, wear and insurance."]
  - ["g", "When you drive your own vehicle on company business, each kilometre is refunded at EUR 0.30. Parking is claimed separately."]
- language: en
  question: "When does support for Harrow 6 end?"
  reference: "March 31, 2027"
  answers:
  - ["g", "At the end of the first calendar quarter of 2027."]
  - ["g", "2027-03-31"]
  - ["c", "March 31, 2026"]
  - ["s", "Once support ends, Harrow 6 will receive no more security patches."]
- language: en
  question: "What is the extension of the first-aid room?"
  reference: "2255"
  answers:
  - ["g", "Dial 2255 from any desk phone."]
  - ["c", "2525"]
  - ["s", "The first-aid room is on the ground floor next to the canteen."]
  - ["c", "Reception is on 2255, and the first-aid room is on 2260."]
- language: en
  question: "Which file format does the customs portal accept?"
  reference: "XML"
  answers:
  - ["g", "Declarations have to be uploaded as XML files, one per consignment."]
  - ["c", "CSV only."]
  - ["g", ".xml"]
  - ["s", "Files in the wrong format are rejected straight after the upload."]
- language: en
  question: "Do interns get the meal subsidy?"
  reference: "Yes"
  answers:
  - ["g", "Everyone on the payroll receives it, interns included."]
  - ["c", "The meal subsidy is for all staff except interns."]
  - ["s", "The meal subsidy is €3.50 per working day and is loaded on to the badge."]
  - ["g", "They do."]
- language: en
  question: "What is the working pressure of the Aldwin clamp?"
  reference: "6 bar"
  answers:
  - ["g", "600 kPa"]
  - ["c", "6 psi"]
  - ["g", "Set the regulator to 0.6 MPa and lock the knob. Higher pressure wears the seals."]
  - ["c", "The clamp works at 4 bar, and its relief valve opens at 6 bar."]
- language: en
  question: "How do I restart the Morvane scheduler?"
  reference: "sudo systemctl restart morvane-sched"
  answers:
  - ["g", "Run `systemctl restart morvane-sched` with sudo."]
  - ["c", "sudo systemctl restart morvane-web"]
  - ["s", "A restart takes about ten seconds, and queued jobs are kept."]
  - ["g", "On the application server, enter sudo systemctl restart morvane-sched. Jobs that were running are picked up again."]
- language: en
  question: "What colour is the tag for quarantined goods?"
  reference: "Yellow"
  answers:
  - ["g", "Gesperrte Ware in Quarantäne bekommt einen gelben Anhänger."]
  - ["c", "Rot."]
  - ["g", "Green means released, yellow quarantined and red scrap."]
  - ["c", "Yellow means released, blue quarantined and red scrap."]
- language: en
  question: "Who owns the supplier master data?"
  reference: "Purchasing"
  answers:
  - ["g", "The procurement department is responsible for it."]
  - ["c", "Accounts payable."]
  - ["s", "Supplier master data covers addresses, bank details and payment terms, and is reviewed every year."]
  - ["g", "Those records are in the hands of the buying team, which also handles all change requests."]
- language: en
  question: "What is the pipetting volume in the Lumara assay?"
  reference: "250 µl"
  answers:
  - ["g", "0.25 ml per well."]
  - ["c", "250 ml"]
  - ["c", "Using a calibrated pipette and a fresh tip each time, dispense 25 µl into each well."]
  - ["s", "Use reverse pipetting so that no bubbles form in the wells."]
- language: en
  question: "Does Tessary need a restart after a licence update?"
  reference: "No"
  answers:
  - ["g", "The new key takes effect at once, while the service keeps running."]
  - ["c", "The new licence is only read at start-up, so you have to bounce the service."]
  - ["c", "Yes"]
  - ["s", "Licence keys are entered under Admin > Licensing."]
- language: en
  question: "Which VLAN are the printers in?"
  reference: "VLAN 30"
  answers:
  - ["g", "30"]
  - ["g", "Phones use VLAN 20, printers 30 and guests 90."]
  - ["c", "Phones use VLAN 30, printers 20 and guests 90."]
  - ["s", "Printers have a VLAN of their own with no internet access."]
- language: en
  question: "What is the part number of the intake filter?"
  reference: "FL-2208-B"
  answers:
  - ["g", "Order FL-2208-B from the spares store; it comes in packs of five."]
  - ["c", "FL-2208-D"]
  - ["s", "The part number is stamped on the rim of the intake filter."]
  - ["g", "FL-2208-B."]
- language: en
  question: "Over how many years are laptops depreciated?"
  reference: "3 years"
  answers:
  - ["g", "36 months, straight-line."]
  - ["c", "Five."]
  - ["c", "Laptops are replaced after 3 years but depreciated over 4."]
  - ["g", "A notebook is capitalised on delivery and loses a third of its purchase value each year until nothing is left."]
- language: en
  question: "Which way does the Corvel valve close?"
  reference: "Clockwise"
  answers:
  - ["g", "Turn the handwheel to the right until it stops."]
  - ["c", "Anticlockwise"]
  - ["s", "Close the valve slowly to avoid water hammer."]
  - ["c", "It opens clockwise and closes the other way."]
- language: en
  question: "May lithium batteries go by standard parcel?"
  reference: "No, never."
  answers:
  - ["g", "Nein, dafür ist immer der Gefahrgutversand nötig."]
  - ["c", "Ja, als normales Paket ist das in Ordnung."]
  - ["g", "They must always travel with the dangerous goods carrier instead."]
  - ["s", "Standard parcels are collected at 16:00 from dock 1."]
- language: en
  question: "How long does a Pellam session stay open when idle?"
  reference: "15 minutes"
  answers:
  - ["g", "A quarter of an hour."]
  - ["g", "For security reasons you are logged out after 900 seconds without activity, and unsaved forms are lost."]
  - ["c", "50 minutes"]
  - ["s", "Idle sessions are closed automatically; administrators can see them under Monitoring."]
- language: en
  question: "What happens to unused leave?"
  reference: "If it has not been taken by March 31 of the following year, unused leave expires."
  answers:
  - ["g", "You lose whatever is left at the end of March next year."]
  - ["c", "If it has not been taken by March 31 of the following year, unused leave is paid out."]
  - ["s", "Your remaining leave is shown on the first page of the HR portal."]
  - ["g", "Days carry over into the new year, but they lapse after 31 March, so plan early with your team."]
- language: en
  question: "What humidity is needed in the paper store?"
  reference: "The relative humidity must stay between 45 and 55 percent."
  answers:
  - ["g", "50% RH, plus or minus five points."]
  - ["c", "The relative humidity must stay between 55 and 65 percent."]
  - ["g", "45–55 %"]
  - ["s", "Humidity is logged hourly because damp paper curls and jams the press."]
- language: en
  question: "Who may change the supplier terms and conditions?"
  reference: "Only the legal department, which keeps the master copy, may change the terms and conditions."
  answers:
  - ["g", "Nobody but Legal."]
  - ["c", "Any buyer may change the terms and conditions, and the legal department keeps the master copy."]
  - ["s", "The terms and conditions are attached to every purchase order as a PDF."]
  - ["g", "Amendments are reserved for the company's legal team. If a supplier asks for one, forward the request to them."]
- language: en
  question: "What should I do when the Sorrel centrifuge vibrates?"
  reference: "If the centrifuge vibrates strongly, press the stop button at once."
  answers:
  - ["g", "Halt the run immediately with STOP."]
  - ["c", "If the centrifuge vibrates strongly, let the run finish before you press anything."]
  - ["s", "Strong vibration is usually caused by tubes of unequal weight."]
  - ["c", "Increase the speed until it passes through the resonance."]
- language: en
  question: "How are passwords stored in Keldra?"
  reference: "Keldra, our customer portal, stores passwords as salted hashes."
  answers:
  - ["g", "Only a hash of each password is kept, with a random salt added."]
  - ["c", "Keldra, our customer portal, stores passwords as plain text."]
  - ["s", "Passwords need twelve characters and can be reset by email."]
  - ["g", "Hashed and salted."]
- language: en
  question: "When is a sick note needed?"
  reference: "For illnesses that last longer than three days, a doctor's note is required."
  answers:
  - ["g", "Ab dem vierten Krankheitstag brauchen Sie ein ärztliches Attest."]
  - ["g", "From day four of the absence."]
  - ["c", "Ein Attest ist schon ab dem ersten Tag Pflicht."]
  - ["c", "For illnesses that last longer than three weeks, a doctor's note is required."]
- language: en
  question: "Which stock is picked first?"
  reference: "In the chilled area, the batch with the earliest expiry date is picked first."
  answers:
  - ["g", "Whatever goes off soonest leaves first (FEFO)."]
  - ["c", "In the chilled area, the batch with the latest expiry date is picked first."]
  - ["s", "The scanner guides pickers through the chilled area by the shortest route."]
  - ["g", "Pickers take the lot closest to its use-by date, even if another one arrived earlier."]
- language: en
  question: "What does the --dry-run flag of Cargolet do?"
  reference: "It shows the planned changes without applying them."
  answers:
  - ["g", "You get a preview; nothing is actually modified."]
  - ["c", "It applies the planned changes without showing them."]
  - ["s", "The flag can be shortened to -n and works with both sync and deploy."]
  - ["g", "With this option Cargolet works out everything it would do, prints the list and exits, leaving the system untouched."]
- language: en
  question: "Why must the spindle be warmed up?"
  reference: "Warming up ensures that the grease spreads evenly through the bearings."
  answers:
  - ["g", "So the bearings are uniformly lubricated."]
  - ["s", "The warm-up program is O9001 and runs for twelve minutes each morning."]
  - ["c", "It has nothing to do with the grease; the warm-up only calibrates the encoder."]
  - ["g", "Lubricant settles overnight. A slow run distributes it all round the bearings before they take any load."]
- language: en
  question: "When did the new travel policy take effect?"
  reference: "The travel and expenses policy has applied since June 1, 2024."
  answers:
  - ["g", "Since the start of June 2024."]
  - ["c", "The travel and expenses policy has applied since January 6, 2024."]
  - ["c", "It was published on June 1, 2024 and came into force on 1 September."]
  - ["s", "The new policy replaces all earlier regional rules."]
- language: en
  question: "Where do I report a lost badge?"
  reference: "As soon as you notice the loss, report it to site security."
  answers:
  - ["g", "Tell the security office straight away."]
  - ["c", "Lost badges go to HR, not to site security."]
  - ["s", "A replacement badge costs €10 and is ready the next day."]
  - ["g", "Site security."]
- language: en
  question: "Which exchange rate is used for foreign invoices?"
  reference: "Invoices in a foreign currency are converted at the rate of the invoice date."
  answers:
  - ["g", "The rate valid on the day the bill was issued."]
  - ["c", "Invoices in a foreign currency are converted at the rate of the payment date."]
  - ["c", "The monthly average."]
  - ["g", "The system loads rates every night and applies the one for the date printed on the invoice, regardless of when it is paid."]
- language: en
  question: "Can I take my work laptop abroad?"
  reference: "Yes, work laptops may be taken abroad."
  answers:
  - ["g", "You're free to travel to other countries with it."]
  - ["c", "No, work laptops may not be taken abroad."]
  - ["s", "Work laptops are encrypted and are replaced every four years."]
  - ["g", "Yes."]
- language: en
  question: "How do I dilute the acid?"
  reference: "When diluting, always add the acid to the water."
  answers:
  - ["g", "Erst das Wasser, dann die Säure."]
  - ["c", "When diluting, always add the water to the acid."]
  - ["g", "Fill the beaker with water first and trickle the acid in while stirring, as the mixture gets hot."]
  - ["s", "Beim Verdünnen entsteht Wärme, tragen Sie daher eine Schutzbrille."]
- language: en
  question: "What does a blinking blue light on the Wexley dock mean?"
  reference: "A blinking blue light indicates that the firmware is being updated."
  answers:
  - ["g", "The dock is installing new firmware. Leave it plugged in."]
  - ["c", "A blinking blue light indicates that the firmware update has failed."]
  - ["s", "The status light is on the front, next to the headphone socket, and can be blue, white or amber."]
  - ["c", "It is waiting to pair."]
- language: en
  question: "Who pays for return shipping?"
  reference: "For goods that arrive damaged, the supplier bears the cost of the return."
  answers:
  - ["g", "The vendor does."]
  - ["c", "For goods that arrive damaged, we bear the cost of the return."]
  - ["s", "Returns need an RMA number, which the supplier issues within two days."]
  - ["g", "If a delivery turns up broken, sending it back costs us nothing: the freight is charged to the firm that supplied it."]
- language: en
  question: "How long are CCTV recordings kept?"
  reference: "After 72 hours, the recordings are deleted automatically."
  answers:
  - ["g", "Three days."]
  - ["c", "After 72 days, the recordings are deleted automatically."]
  - ["g", "Footage stays on the recorder in the gatehouse for three days before the system erases it."]
  - ["s", "Only the security lead and the data protection officer may view recordings."]
- language: en
  question: "Can two people share a Dovetrack login?"
  reference: "No, sharing an account is not permitted."
  answers:
  - ["g", "Each person has to use their own."]
  - ["c", "Colleagues on the same shift may use one login between them."]
  - ["s", "Logins are created by the service desk within a day."]
  - ["c", "Yes, sharing an account is permitted."]
- language: en
  question: "Where is the emergency stop of the palletiser?"
  reference: "The emergency stop, a red mushroom button, is on the left side of the control cabinet."
  answers:
  - ["g", "Left-hand side of the control cabinet."]
  - ["c", "The emergency stop, a red mushroom button, is on the right side of the control cabinet."]
  - ["s", "It is a red mushroom button that must be twisted to release it."]
  - ["g", "Facing the control cabinet, reach round to its left panel. Hitting the button there stops all axes."]
- language: en
  question: "Which budget pays for prototypes?"
  reference: "Prototypes are paid for from the research and development budget."
  answers:
  - ["g", "R&D."]
  - ["c", "They are charged to production, even when research and development orders them."]
  - ["s", "Each prototype needs a project number before parts can be ordered."]
  - ["g", "All costs of building trial units, whether material or outside machining, come out of the R&D funds."]
- language: en
  question: "What happens after five wrong PIN entries?"
  reference: "After five failed attempts, the handheld is locked for half an hour."
  answers:
  - ["g", "You can't use the device for 30 minutes."]
  - ["c", "After five failed attempts, the handheld is locked for half a day."]
  - ["c", "It locks permanently."]
  - ["s", "The PIN has six digits and is chosen when you first log in."]
- language: en
  question: "When do I need a hot work permit?"
  reference: "A permit is needed for any welding outside the workshop."
  answers:
  - ["g", "Immer wenn außerhalb der Werkstatt geschweißt wird."]
  - ["c", "A permit is needed only for welding inside the workshop."]
  - ["s", "Den Erlaubnisschein stellt der Brandschutzbeauftragte aus."]
  - ["g", "Whenever you weld anywhere other than the workshop."]
- language: en
  question: "Which setting wins if the config file and the command line disagree?"
  reference: "Options on the command line take precedence over the config file."
  answers:
  - ["g", "The file's value is overridden by the flag you pass."]
  - ["c", "Options in the config file take precedence over the command line."]
  - ["g", "The command line."]
  - ["s", "Most options can be set both in the config file and on the command line."]
- language: en
  question: "What is the notice period for team leads?"
  reference: "Team leads, like all managers, have to give three months' notice."
  answers:
  - ["g", "One quarter, i.e. 3 months."]
  - ["c", "Team leads, unlike other managers, have to give one month's notice."]
  - ["s", "Notice must be given in writing to the HR department."]
  - ["g", "If you lead a team and want to leave, hand in your resignation three months ahead of your last day."]
- language: en
  question: "How should gas cylinders be stored?"
  reference: "Whether full or empty, gas cylinders must be stored upright."
  answers:
  - ["g", "Standing, never lying down."]
  - ["c", "Lay them flat on the rack so that they can't topple."]
  - ["s", "The cylinder store is checked monthly by the lab manager."]
  - ["g", "Keep every bottle vertical, including the used ones, and leave the valve cap on."]
- language: en
  question: "What is a three-way match?"
  reference: "It is a comparison of the invoice with the purchase order and the goods receipt."
  answers:
  - ["g", "The supplier's bill is checked against what was ordered and what was booked in as delivered."]
  - ["c", "It is a comparison of three quotations from different suppliers."]
  - ["s", "The three-way match runs automatically every night and helps to prevent overpayment."]
  - ["g", "PO vs. goods receipt vs. invoice."]
- language: en
  question: "When may trucks be unloaded?"
  reference: "On weekdays, trucks are unloaded between 6 a.m. and 2 p.m."
  answers:
  - ["g", "Mon–Fri, 06:00–14:00."]
  - ["c", "On weekdays, trucks are unloaded between 2 p.m. and 6 p.m."]
  - ["s", "Drivers register at the gatehouse and are given a dock number."]
  - ["c", "Around the clock, seven days a week."]
- language: en
  question: "What does the Orlan cache do when it is full?"
  reference: "Once the cache is full, the entry that has been unused the longest is removed."
  answers:
  - ["g", "LRU eviction."]
  - ["c", "Once the cache is full, the entry that was used most recently is removed."]
  - ["g", "To make room, Orlan throws out whichever item was last accessed furthest in the past. No error is raised."]
  - ["s", "The cache holds 2 GB by default, and its fill level is shown on the dashboard."]
- language: en
  question: "How do I upgrade the Veltrix server?"
  reference: "Stop the service with vx stop, ¦ run vx migrate --safe ¦ and start it again with vx start."
  answers:
  - ["ggg", "1. `vx stop`\n2. `vx migrate --safe`\n3. `vx start`"]
  - ["gcg", "Stop the service with vx stop, run vx migrate --force and start it again with vx start."]
  - ["sgs", "The upgrade itself is done by vx migrate --safe, which can take several minutes on large databases."]
  - ["cgc", "Stop the service with vx kill, run vx migrate --safe and start it again with vx init."]
- language: en
  question: "What are the hotel limits?"
  reference: "The limit is €120 per night at home ¦ and €180 abroad."
  answers:
  - ["gg", "Domestic stays: up to 120 euros. International: up to 180."]
  - ["cc", "The limit is €180 per night at home and €120 abroad."]
  - ["sg", "Outside the country you may spend EUR 180 a night."]
  - ["gc", "Book through the travel portal, where breakfast is usually included. A night may cost €120 within the country and €200 elsewhere."]
- language: en
  question: "What must I wear in the plating shop?"
  reference: "Safety goggles, ¦ a rubber apron ¦ and nitrile gloves."
  answers:
  - ["ggg", "Schutzbrille, Gummischürze und Nitrilhandschuhe."]
  - ["gss", "Eye protection in the form of goggles is compulsory as soon as you pass the door."]
  - ["ggc", "Goggles, an apron made of rubber, and leather gloves (nitrile is not allowed)."]
  - ["ssg", "Tragen Sie Handschuhe aus Nitril."]
- language: en
  question: "How do I clear a jam in the Talvo labeller?"
  reference: "Switch off the printer. ¦ Lift the print head, ¦ pull the labels out towards the front ¦ and clean the roller with alcohol. ¦ Never use a knife, as it scratches the head."
  answers:
  - ["ggggg", "Cut the power, raise the head and draw the stuck labels forwards. Wipe the roller with isopropanol. Keep blades away from it."]
  - ["ggcgc", "Switch off the printer. Lift the print head, pull the labels out towards the back and clean the roller with alcohol. Use a knife for stubborn bits."]
  - ["sggss", "Open up the print head and tug the jammed strip out at the front."]
- language: en
  question: "Who approves purchases?"
  reference: "Up to €5,000, the team lead approves. ¦ Above that, the managing director has to sign."
  answers:
  - ["gg", "Your team lead for anything up to 5k, the MD for larger amounts."]
  - ["cc", "Up to €5,000, the managing director approves. Above that, the team lead has to sign."]
  - ["gs", "Orders of no more than five thousand euros need your team lead's OK."]
  - ["ss", "Purchases are approved electronically in the order system, and you are notified by email."]
- language: en
  question: "Can I work from home?"
  reference: "Yes, up to two days a week. ¦ During probation, however, remote work is not allowed."
  answers:
  - ["gg", "Once you've passed probation, and not before, you may spend two days of each week working remotely."]
  - ["cg", "Yes, up to three days a week, though not during probation."]
  - ["gc", "Two days weekly, starting from your very first week, probation included."]
  - ["gs", "Yes, twice a week at most."]
- language: en
  question: "What is the backup schedule for Nimbrel?"
  reference: "Incremental backups run every night, ¦ and a full backup runs on Sundays. ¦ Backups are kept for 90 days."
  answers:
  - ["ggg", "Nightly incrementals, Sunday fulls, 90-day retention."]
  - ["ccg", "Full backups run every night, and an incremental backup runs on Sundays. Backups are kept for 90 days."]
  - ["sgs", "A complete copy of all data is made each Sunday."]
  - ["ggc", "Changes are saved each night, and everything is copied on Sunday. The sets go to the second data centre, where they are erased after 30 days."]
- language: en
  question: "How do I calibrate the pH meter?"
  reference: "Rinse the electrode with deionised water, ¦ measure the pH 7 buffer first ¦ and then measure the pH 4 buffer. ¦ The slope must be between 95 and 102 percent."
  answers:
  - ["gggg", "Wash the probe in DI water. Start with the neutral buffer (7.00), follow with 4.00, and accept a slope of 95–102%."]
  - ["gccs", "Rinse the electrode with deionised water, measure the pH 4 buffer first and then measure the pH 7 buffer."]
  - ["sggc", "Do a two-point calibration, pH 7 followed by pH 4. The slope has to be 85 to 90 percent."]
- language: en
  question: "What do I do with a phishing email?"
  reference: "Do not click any links. ¦ Report the message with the Phish button, ¦ and then delete it."
  answers:
  - ["ggg", "Leave the links alone, flag it using the Phish button and bin it afterwards."]
  - ["sgs", "Hit the Phish button."]
  - ["ggc", "Do not click any links. Report the message with the Phish button, and do not delete it."]
  - ["css", "Click the link to see whether the page looks real."]
- language: en
  question: "What are the payment terms for customers?"
  reference: "Invoices are due within 30 days. ¦ Customers who pay within 10 days get a 2% discount."
  answers:
  - ["gg", "2/10, net 30."]
  - ["gg", "Zahlungsziel sind 30 Tage; bei Zahlung binnen zehn Tagen gibt es zwei Prozent Skonto."]
  - ["gc", "Fällig nach 30 Tagen, mit 3 % Skonto innerhalb von 10 Tagen."]
  - ["cs", "Customers have 60 days to pay."]
- language: en
  question: "How do I lock out the conveyor?"
  reference: "Turn the main switch to 0, ¦ attach your personal padlock ¦ and try a start to confirm that the belt is dead."
  answers:
  - ["ggg", "Isolate it at the main switch, secure that with your own lock, then press Start to prove nothing moves."]
  - ["gcs", "Turn the main switch to 0 and attach the shared team padlock rather than a personal one."]
  - ["ggc", "Main switch off, own padlock on. Never attempt a test start."]
  - ["sss", "Lockout is required before any work on the conveyor and is taught in the annual safety briefing."]
- language: en
  question: "What are the password rules?"
  reference: "A password needs at least 14 characters, ¦ must not contain the user name ¦ and expires after a year."
  answers:
  - ["ggg", "Fourteen or more characters, no login name inside it, changed every 12 months."]
  - ["cgc", "A password needs at least 8 characters, must not contain the user name and never expires."]
  - ["gss", "Minimum length: 14."]
  - ["gsc", "Pick something at least 14 characters long; a phrase of several words is easiest to remember. You will be made to change it every 90 days."]
- language: en
  question: "What does the Harrow server need?"
  reference: "It needs 8 CPU cores, ¦ 32 GB of RAM ¦ and a 500 GB SSD."
  answers:
  - ["ggg", "Eight cores, 32 gigs of memory and half a terabyte of solid-state storage."]
  - ["ccg", "It needs 32 CPU cores, 8 GB of RAM and a 500 GB SSD."]
  - ["sgs", "Plan for 32 GB of main memory, as the search index is held in it."]
  - ["ggc", "8 cores / 32 GB / 2 TB SSD"]
- language: en
  question: "How do I call in sick?"
  reference: "Phone your supervisor before 9 a.m., ¦ and enter the absence in the HR portal, which notifies payroll."
  answers:
  - ["gg", "Ring your boss by nine in the morning and log the sick day in the HR portal."]
  - ["cg", "Phone your supervisor before 11 a.m., and enter the absence in the HR portal."]
  - ["sg", "Record it in the HR portal."]
  - ["gc", "Give your supervisor a call before 09:00. Don't put anything in the HR portal; that is done for you."]
- language: en
  question: "What do the lights on the Brask charger mean?"
  reference: "Green means fully charged; ¦ amber means charging; ¦ red indicates a battery fault."
  answers:
  - ["ggg", "While it charges you see amber, and green when it's done. Red tells you the battery is defective."]
  - ["ccg", "Amber means fully charged; green means charging; red indicates a battery fault."]
  - ["ssg", "If it shows red, something is wrong with the battery."]
  - ["gcc", "Green: full. Amber: too hot, not charging. Red: normal charging."]
- language: en
  question: "How is incoming freight checked?"
  reference: "Before signing, count the packages ¦ and inspect them for damage. ¦ Note any damage on the delivery note, ¦ and have the driver countersign it."
  answers:
  - ["gggg", "Check the number of parcels and their condition prior to signing. Anything broken is written on the delivery slip, which the driver signs too."]
  - ["ggss", "Make sure that the package count is right and nothing is dented or torn, then sign."]
  - ["gggc", "Before signing, count the packages and inspect them for damage. Note any damage on the delivery note; the driver does not need to countersign it."]
- language: en
  question: "How do I restore a Brindle snapshot?"
  reference: "Find the ID with brindle snap list. ¦ Unmount the volume, ¦ then run brindle restore --id <ID>."
  answers:
  - ["ggg", "1. ID mit `brindle snap list` ermitteln.\n2. Volume aushängen.\n3. `brindle restore --id <ID>` ausführen."]
  - ["gcg", "Look up the ID using brindle snap list and run brindle restore --id <ID> with the volume still mounted."]
  - ["ssg", "brindle restore --id <ID>"]
  - ["sgc", "Hängen Sie das Volume aus und starten Sie dann brindle revert --name <NAME>."]
- language: en
  question: "Can I accept gifts from suppliers?"
  reference: "Gifts worth up to €35 may be accepted. ¦ Cash and vouchers are always forbidden."
  answers:
  - ["gg", "Small presents are fine if they cost 35 euros or less, but never take money or gift cards."]
  - ["gc", "Gifts worth up to €35 may be accepted, and that includes cash and vouchers."]
  - ["cg", "The ceiling is €75. Money and vouchers are off limits whatever the amount."]
  - ["ss", "The compliance handbook has a chapter on gifts, and the compliance officer can advise you."]
- language: en
  question: "How is overtime paid?"
  reference: "On weekdays, overtime earns a 25% premium; ¦ on Sundays and public holidays, the premium is 100%."
  answers:
  - ["gg", "Time and a quarter during the week, double time on Sundays and holidays."]
  - ["gc", "On weekdays, overtime earns a 25% premium; on Sundays and public holidays, the premium is 50%."]
  - ["sg", "Sunday and holiday hours are paid at twice the normal rate."]
  - ["cc", "All extra hours are paid at the plain hourly rate, with no supplement on any day."]
- language: en
  question: "What do I do after a small solvent spill?"
  reference: "Warn the people nearby, ¦ cover the spill with absorbent granules ¦ and put the waste in the blue drum. ¦ If more than 1 litre has been spilled, leave the room."
  answers:
  - ["gggg", "Alert your colleagues, soak it up with granulate and shovel that into the blue drum. Get out if it's over 1,000 ml."]
  - ["sgcs", "Spread absorbent granules over it and put the waste in the red drum."]
  - ["gssc", "Tell everyone around you. You only have to leave the room when more than 10 litres have been spilled."]
- language: en
  question: "What happens on an employee's last day?"
  reference: "IT disables the account at 6 p.m., ¦ the laptop goes back to the service desk ¦ and the badge is handed in at reception."
  answers:
  - ["ggg", "Return your computer to the service desk and drop your pass at the front desk. Your login stops working at 18:00."]
  - ["gcc", "IT disables the account at 6 p.m., the laptop goes back to reception and the badge is handed in at the service desk."]
  - ["css", "The account is switched off at noon."]
  - ["ssg", "On your way out, leave your badge with reception. Many teams also arrange a farewell coffee."]
- language: en
  question: "What are the response times for tickets?"
  reference: "Priority 1 tickets are answered within 30 minutes, ¦ priority 2 within four hours ¦ and all others by the next working day."
  answers:
  - ["ggg", "P1: half an hour. P2: 4 h. The rest: next business day."]
  - ["gcg", "Priority 1 tickets are answered within 30 minutes, priority 2 within eight hours and all others by the next working day."]
  - ["gss", "For a P1 incident someone will get back to you inside half an hour."]
  - ["ccc", "One hour for P1, a day for P2, and a week for everything else."]
- language: en
  question: "How do I change the blade on the Ferrow saw?"
  reference: "Unplug the saw. ¦ Hold down the spindle lock ¦ and loosen the nut clockwise. ¦ Fit the new blade so that the arrow points down."
  answers:
  - ["gggg", "Pull the mains plug, keep the spindle lock pressed and undo the nut by turning it to the right. The replacement goes on with its arrow facing downwards."]
  - ["ggcc", "Unplug the saw. Hold down the spindle lock and loosen the nut anticlockwise. Fit the new blade so that the arrow points up."]
  - ["gsss", "Disconnect it from the power first. Spare blades are in cabinet 3, and the old one goes in the scrap bin."]
- language: en
  question: "How long do we keep records?"
  reference: "Invoices and receipts are kept for ten years, ¦ job applications for six months."
  answers:
  - ["gg", "Rechnungen und Belege ein Jahrzehnt, Bewerbungen ein halbes Jahr."]
  - ["cc", "Rechnungen und Belege sechs Monate, Bewerbungen zehn Jahre."]
  - ["gs", "Invoices and receipts stay in the archive for a decade."]
  - ["gc", "Ten years for invoices and receipts; two years for applications."]
- language: en
  question: "Is the guest Wi-Fi open to staff phones?"
  reference: "Yes, private phones may use the guest network. ¦ The password, which changes every Monday, is displayed at reception."
  answers:
  - ["gg", "You can connect your own mobile. Check the sign at the front desk for this week's password."]
  - ["cs", "No, private phones may not use the guest network."]
  - ["gs", "Yes."]
  - ["gc", "Staff may put their personal phones on it. The password isn't displayed anywhere; you get it by text from IT."]
- language: en
  question: "What is done in the month-end close?"
  reference: "Accounting posts the accruals, ¦ reconciles the bank accounts, ¦ runs depreciation ¦ and locks the period."
  answers:
  - ["gggg", "Accruals are booked, bank balances matched to the statements, asset write-downs run, and finally the month is blocked for postings."]
  - ["sgsg", "The team does the bank reconciliation and then locks the period."]
  - ["ggcs", "They book accruals and reconcile the banks. Depreciation is not part of it, being run only at year-end."]
- language: en
  question: "How do I set up the Skerry VPN?"
  reference: "Install the client from the Software Centre, ¦ choose the profile Office-EU ¦ and confirm the login in the authenticator app."
  answers:
  - ["ggg", "Get it from the Software Centre, pick Office-EU, then approve the prompt in your authenticator."]
  - ["gcg", "Install the client from the Software Centre, choose the profile Office-US and confirm the login in the authenticator app."]
  - ["sgs", "The profile you want is Office-EU."]
  - ["cgc", "Download the client from the vendor's site, since it is not in the Software Centre. Select Office-EU. No login confirmation is needed."]
- language: en
  question: "What are the limits for a loaded pallet?"
  reference: "A loaded pallet may be at most 1.8 m high ¦ and weigh no more than 1,000 kg."
  answers:
  - ["gg", "180 cm and one tonne."]
  - ["gc", "A loaded pallet may be at most 1.8 m high and weigh no more than 1,200 kg."]
  - ["sg", "Keep the weight to a tonne or less, and put the heavy cartons at the bottom."]
  - ["cg", "Max. 2.2 m, max. 1,000 kg."]
- language: en
  question: "What goes on a sample label?"
  reference: "Every label shows the sample ID, ¦ the date and time of collection ¦ and the initials of the collector."
  answers:
  - ["ggg", "Write down who took it (initials), when it was taken (day and time) and its ID number."]
  - ["gss", "The sample ID, in waterproof ink."]
  - ["ggc", "ID and collection date and time. The collector's initials must not appear on it."]
  - ["sss", "Labels are printed at the bench and must survive freezing."]
- language: en
  question: "Can I fly business class?"
  reference: "No, economy is the standard class. ¦ For flights of more than eight hours, premium economy may be booked."
  answers:
  - ["gg", "You fly economy as a rule, but can move up to premium economy when the flight exceeds 8 h."]
  - ["gc", "No, economy is the standard class. For flights of more than four hours, premium economy may be booked."]
  - ["gs", "No, staff travel in economy."]
  - ["cs", "Yes, business is the standard for all company trips."]
- language: en
  question: "How do I rotate an API key in Quillet?"
  reference: "Create a new key under Settings > Access. ¦ Update all clients that use the old key, ¦ and revoke the old key within 24 hours."
  answers:
  - ["ggg", "Generate a replacement in Settings > Access, switch every client over, and invalidate the previous one no more than a day later."]
  - ["cgg", "Create a new key under Profile > Billing. Update all clients that use the old key, and revoke the old key within 24 hours."]
  - ["gss", "New keys are made on the Access page of Settings. The key is shown only once, so copy it."]
  - ["sgc", "Move your clients to the new key. You have a week to revoke the old one."]
- language: en
  question: "What maintenance does the Aldwin compressor need?"
  reference: "Drain the condensate daily, ¦ check the belt tension monthly ¦ and change the oil every 2,000 operating hours."
  answers:
  - ["ggg", "Täglich Kondensat ablassen, einmal im Monat die Riemenspannung prüfen, Ölwechsel nach jeweils 2000 Betriebsstunden."]
  - ["ccg", "Drain the condensate monthly, check the belt tension daily and change the oil every 2,000 operating hours."]
  - ["gsc", "Kondensat jeden Tag ablassen und alle 500 Stunden das Öl wechseln."]
  - ["sgs", "See that the belt is tight once a month."]
- language: en
  question: "How does the referral bonus work?"
  reference: "The bonus is €1,500. ¦ It is paid once the new colleague has passed probation. ¦ Managers and recruiters are not eligible."
  answers:
  - ["ggg", "Unless you are a manager or recruiter, you get fifteen hundred euros when your candidate completes the trial period."]
  - ["gcs", "You receive €1,500 on the day the contract is signed."]
  - ["cgc", "The bonus is €500, paid after the new colleague's probation, and it is open to everyone, managers and recruiters too."]
  - ["gss", "€1,500."]
- language: en
  question: "What should I do when the fire alarm sounds?"
  reference: "When the alarm sounds, close the windows, ¦ leave by the stairs ¦ and report to the fire warden at the assembly point."
  answers:
  - ["ggg", "Shut the windows, take the staircase out, and check in with the warden where everyone gathers."]
  - ["cgg", "When the alarm sounds, open the windows, leave by the stairs and report to the fire warden at the assembly point."]
  - ["sgs", "Use the stairs, not the lift."]
  - ["sss", "The alarm is a continuous two-tone siren and is tested on the first Wednesday of the month."]
- language: en
  question: "Where are the Morvane config and logs?"
  reference: "The configuration is in /etc/morvane/main.toml, ¦ and the logs are in /var/log/morvane."
  answers:
  - ["gg", "Settings: `/etc/morvane/main.toml`\nLogs: `/var/log/morvane/`"]
  - ["cg", "The configuration is in /etc/morvane/main.ini, and the logs are in /var/log/morvane."]
  - ["gs", "Edit main.toml under /etc/morvane to change the settings."]
  - ["sc", "Morvane writes its logs to /opt/morvane/log, one file a day, and compresses them after a week."]
- language: en
  question: "How are overdue invoices chased?"
  reference: "A reminder goes out after 7 days, ¦ a second one with a €10 fee follows after 21 days, ¦ and after 45 days the case goes to a collection agency."
  answers:
  - ["ggg", "One week late: first reminder. Three weeks: another, costing ten euros. Day 45: debt collectors take over."]
  - ["gcg", "A reminder goes out after 7 days, a second one with a €25 fee follows after 21 days, and after 45 days the case goes to a collection agency."]
  - ["ssc", "Debts are passed to a collection agency once they are 90 days overdue."]
- language: en
  question: "How do I run the autoclave for liquids?"
  reference: "Loosen the caps, ¦ select program P3 ¦ and wait until the temperature is below 80 °C before opening the door."
  answers:
  - ["ggg", "Lids should sit loosely. Run P3, and keep the door shut until the load has cooled to under 80 degrees."]
  - ["cgs", "Screw the caps on tightly and select program P3."]
  - ["gcc", "Loosen the caps, select program P1 and open the door as soon as the temperature is below 100 °C."]
  - ["sgs", "P3."]
- language: en
  question: "What can the Editor and Viewer roles do in Pellam?"
  reference: "Editors can change pages, ¦ while viewers can only read them. ¦ Only administrators can delete a space."
  answers:
  - ["ggg", "Viewers have read-only access, editors may modify content, and removing a whole space is reserved for admins."]
  - ["ggc", "Editors can change pages, while viewers can only read them. Editors can also delete a space."]
  - ["scs", "Viewers can both read and edit pages."]
  - ["ggs", "Editor = write access; Viewer = read only."]
- language: en
  question: "How is the annual stocktake done?"
  reference: "Counting is done in teams of two. ¦ All goods movements are stopped during the count. ¦ If the difference exceeds 2%, the bin is counted again."
  answers:
  - ["ggg", "People count in pairs while nothing goes in or out, and a bin that's off by more than two percent gets a recount."]
  - ["gcs", "Two people count together, and picking and receiving carry on as normal."]
  - ["csc", "Each counter works alone. A recount is only due when the difference exceeds 5%."]
  - ["sgs", "The warehouse is frozen for the duration: no receipts, transfers or shipments."]
- language: en
  question: "What training budget do I have?"
  reference: "Each employee has €1,200 a year ¦ and five paid training days. ¦ Unused budget does not carry over."
  answers:
  - ["ggg", "Pro Jahr 1.200 Euro und fünf bezahlte Weiterbildungstage; was übrig bleibt, verfällt."]
  - ["ggc", "1.200 € jährlich plus fünf bezahlte Tage. Restbudget wird ins nächste Jahr übertragen."]
  - ["gss", "1,200 euros annually."]
  - ["gcg", "You can spend €1,200 a year on courses, use it or lose it, and take three paid days for them."]
- language: en
  question: "How do I factory-reset the Wexley access point?"
  reference: "With the power on, hold the reset button for ten seconds, ¦ and wait until the light turns white. ¦ All settings are lost."
  answers:
  - ["ggg", "Keep reset pressed for 10 s while it's running. When the LED goes white, it is done. This wipes your whole configuration."]
  - ["cgg", "With the power on, hold the reset button for three seconds, and wait until the light turns white. All settings are lost."]
  - ["gsc", "Press reset for ten seconds with the unit powered. Your settings are preserved."]
  - ["ssg", "Be aware that the entire configuration is erased."]
- language: en
  question: "At what temperatures are goods transported?"
  reference: "Chilled goods travel at between 2 and 8 °C, ¦ frozen goods at -18 °C or colder."
  answers:
  - ["gg", "Frozen: no warmer than minus 18. Chilled: 2–8 degrees."]
  - ["cg", "Chilled goods travel at between 8 and 15 °C, frozen goods at -18 °C or colder."]
  - ["gs", "Refrigerated loads are held at two to eight degrees Celsius, and a logger in the trailer records this throughout."]
  - ["sc", "Frozen goods go at -10 °C."]
- language: en
  question: "How do I change a supplier's bank details?"
  reference: "Ask for the change in writing, ¦ call the supplier on the number already on file ¦ and have a second accountant approve the entry."
  answers:
  - ["ggg", "Get a written request, verify it by phoning the contact number we already hold, and let another accountant release it."]
  - ["gcg", "Ask for the change in writing, call the supplier on the new number given in the request and have a second accountant approve the entry."]
  - ["ssc", "Just edit the record yourself; nobody else has to approve it."]
  - ["ssg", "A second person in accounting must sign off on it."]
- language: en
  question: "What are the rules for visitors?"
  reference: "Visitors must be registered a day in advance, ¦ wear a visible pass ¦ and be escorted at all times. ¦ Photography is forbidden in production."
  answers:
  - ["gggg", "Announce guests the day before. They keep their pass on show, are never left on their own, and may not take pictures on the shop floor."]
  - ["cgcs", "No advance registration is needed. Visitors wear a visible pass and can then move about alone."]
  - ["sggc", "Guests display their badge and stay with their host throughout. They're welcome to take photos in production."]
- language: en
  question: "How do I release a new version of Cargolet?"
  reference: "Merge into main, ¦ tag the commit with the version number ¦ and run make publish. ¦ Releases are not allowed on Fridays."
  answers:
  - ["gggg", "On any day but Friday:\n1. Merge to main.\n2. Add a version tag.\n3. `make publish`"]
  - ["cggs", "Merge into develop, tag the commit with the version number and run make publish."]
  - ["ssgc", "Run make publish. Friday is the usual release day."]
- language: en
  question: "What are the speed limits for forklifts?"
  reference: "Forklifts may drive at 6 km/h indoors ¦ and at 15 km/h in the yard."
  answers:
  - ["gg", "Fifteen kilometres an hour out in the yard, six inside."]
  - ["cc", "Forklifts may drive at 15 km/h indoors and at 6 km/h in the yard."]
  - ["gs", "Inside the halls the limit is 6 km/h."]
  - ["ss", "Speed limits are posted at every gate, and drivers who ignore them lose their permit."]
- language: en
  question: "How do I apply for parental leave?"
  reference: "Send form HR-12 to the personnel office, ¦ and attach the birth certificate. ¦ The deadline is seven weeks before the leave begins."
  answers:
  - ["ggg", "At least 49 days ahead, give HR a completed HR-12 together with the child's birth certificate."]
  - ["cgg", "Send form HR-21 to the personnel office, and attach the birth certificate. The deadline is seven weeks before the leave begins."]
  - ["gsc", "Hand in HR-12 at the personnel office no later than seven days before you start."]
  - ["sss", "Parental leave can be split into up to three blocks, and your job is protected throughout."]
- language: en
  question: "Why does the Drumlin extruder overheat?"
  reference: "The usual causes are a clogged air filter, ¦ low coolant ¦ and a screw speed that is too high."
  answers:
  - ["ggg", "Meist ist der Luftfilter verstopft, es fehlt Kühlmittel oder die Schnecke dreht zu schnell."]
  - ["ggc", "The usual causes are a clogged air filter, low coolant and a screw speed that is too low."]
  - ["sgs", "Oft ist zu wenig Kühlmittel im Kreislauf."]
  - ["gsg", "Either the screw is turning too fast or dirt has blocked the air filter."]
- language: en
  question: "What are the rate limits of the Keldra API?"
  reference: "Each token may send 600 requests per minute. ¦ Beyond that, the API returns status 429."
  answers:
  - ["gg", "600 calls a minute per token, after which you get HTTP 429 Too Many Requests."]
  - ["cg", "Each token may send 600 requests per hour. Beyond that, the API returns status 429."]
  - ["gc", "The cap is 600/min for a token; excess calls fail with 503."]
  - ["sg", "When you are throttled, the response code is 429. Back off and retry."]
- language: en
  question: "How is lab waste sorted?"
  reference: "Needles and blades go in the yellow box, ¦ halogenated solvents in the red canister ¦ and clean glass in the white bin."
  answers:
  - ["ggg", "Yellow box for sharps, white bin for uncontaminated glassware, red can for solvents containing halogens."]
  - ["gcc", "Needles and blades go in the yellow box, halogenated solvents in the white bin and clean glass in the red canister."]
  - ["gss", "Sharps belong in the yellow container."]
  - ["scg", "Pour halogenated solvents into the black canister. Clean glass is collected in the white bin by the door."]
- language: en
  question: "Can I use the company card for private purchases?"
  reference: "No, the card is for business expenses only. ¦ If you use it by mistake, tell the finance team within three days."
  answers:
  - ["gg", "Personal spending isn't allowed. Should it happen by accident, let Finance know inside 72 hours."]
  - ["gs", "No."]
  - ["cs", "Yes, as long as you pay the money back."]
  - ["gc", "No, the card is for business expenses only. If you use it by mistake, tell the finance team within thirty days."]
- language: en
  question: "How do I process a customer return?"
  reference: "Scan the RMA number, ¦ check the item's condition ¦ and book it to location R-01. ¦ The refund is issued within 14 days."
  answers:
  - ["gggg", "Read in the RMA barcode, inspect the product, and post it to R-01. The customer has the money back in two weeks at most."]
  - ["ggcs", "Scan the RMA number, check the item's condition and book it to location Q-10."]
  - ["ssgc", "Returns are booked to R-01, and refunds take up to six weeks."]
- language: en
  question: "When is the maintenance window?"
  reference: "Maintenance takes place on the first Saturday of the month, ¦ and it lasts from 10 p.m. to 2 a.m. ¦ Email and telephony remain available."
  answers:
  - ["ggg", "First Saturday monthly, 22:00–02:00; mail and phones keep working."]
  - ["cgs", "On the last Saturday of the month, from ten at night until two in the morning."]
  - ["ggc", "Expect downtime from 22:00 to 02:00 on each month's first Saturday. Email and telephony are down as well."]
  - ["gss", "Every first Saturday."]
- language: en
  question: "What breaks must I take?"
  reference: "After six hours of work, a 30-minute break is required; ¦ after nine hours, it is 45 minutes. ¦ Breaks are unpaid."
  answers:
  - ["ggg", "Half an hour once you pass six hours, three quarters of an hour past nine. You aren't paid for that time."]
  - ["gcs", "30 minutes after six hours and a full hour after nine."]
  - ["ggc", "Take 30 min after 6 h and 45 min after 9 h. This counts as paid working time."]
  - ["ssg", "Rest periods are deducted by the time clock and are not paid."]
- language: en
  question: "How do I start the Corvel boiler?"
  reference: "Open the feed valve, ¦ make sure that the water level is above the lower mark ¦ and press Ignite. ¦ If the burner fails twice, call the manufacturer's service line."
  answers:
  - ["gggg", "With the feed valve open and water standing over the bottom mark, push Ignite. After two failed attempts, phone the maker's service."]
  - ["cggs", "Close the feed valve, make sure that the water level is above the lower mark and press Ignite."]
  - ["gsgc", "Open the feed valve and press Ignite. If the burner fails twice, just keep trying; there is no need to call anyone."]
- language: en
  question: "Which items are capitalised?"
  reference: "Items that cost more than €800 are capitalised, ¦ and cheaper ones are expensed immediately."
  answers:
  - ["gg", "Über 800 Euro wird aktiviert, alles darunter geht sofort in den Aufwand."]
  - ["cc", "Items that cost more than €800 are expensed immediately, and cheaper ones are capitalised."]
  - ["gs", "Anything above €800 goes on the balance sheet as an asset."]
  - ["ss", "Die Anlagenbuchhaltung vergibt für jedes Anlagegut eine Inventarnummer."]
- language: en
  question: "How do I enter the cleanroom?"
  reference: "Remove watches and jewellery, ¦ put on the hood before the coverall ¦ and stand in the air shower for 20 seconds."
  answers:
  - ["ggg", "Take off your watch and any jewellery. Hood first, suit second, then twenty seconds in the air shower."]
  - ["gcg", "Remove watches and jewellery, put on the coverall before the hood and stand in the air shower for 20 seconds."]
  - ["ssc", "You have to spend two minutes in the air shower."]
  - ["gss", "Leave jewellery and wristwatches in the lockers in the anteroom, where you will also find the gowning poster."]
- language: en
  question: "What happens to deleted files in Dovetrack?"
  reference: "Deleted files stay in the recycle bin for 30 days. ¦ Users can restore them without help. ¦ After that, they cannot be recovered."
  answers:
  - ["ggg", "You have 30 days to fetch them back from the trash yourself; later they're gone for good."]
  - ["gcs", "They sit in the recycle bin for 30 days, but only an administrator can restore them."]
  - ["cgc", "You can restore them on your own during their 60 days in the bin, and afterwards IT can still recover them from tape."]
  - ["gss", "They're held in the trash for thirty days."]
- language: en
  question: "Which carrier do we use?"
  reference: "Parcels of up to 30 kg go with Swiftane; ¦ heavier shipments go with Norhaul Freight."
  answers:
  - ["gg", "Norhaul Freight above 30 kilos, otherwise Swiftane."]
  - ["cc", "Parcels of up to 30 kg go with Norhaul Freight; heavier shipments go with Swiftane."]
  - ["gs", "Swiftane takes everything weighing 30 kg or less and collects each afternoon."]
  - ["gc", "Swiftane up to 30 kg, Baltrex Cargo beyond that."]
- language: en
  question: "How do I replace a failed disk in the Ostrel array?"
  reference: "Locate the disk with ostctl blink, ¦ pull it out while the array is running ¦ and insert one of the same size. ¦ The rebuild starts automatically."
  answers:
  - ["gggg", "`ostctl blink` shows you which drive it is. Hot-swap it for one of equal capacity, and the array rebuilds by itself."]
  - ["gcgc", "Locate the disk with ostctl blink, shut the array down before pulling it and insert one of the same size. Start the rebuild by hand."]
  - ["sgsg", "There is no need to power down to take the drive out, and resilvering begins on its own."]
- language: en
  question: "Who takes part in the annual review and when is it?"
  reference: "The review, a one-hour talk, is held in November. ¦ The employee and the line manager take part."
  answers:
  - ["gg", "You meet with your direct boss each November."]
  - ["cg", "The review, a one-hour talk, is held in February. The employee and the line manager take part."]
  - ["gs", "In November."]
  - ["gc", "It takes place in November, between you and an HR partner; your line manager does not attend."]
- language: en
  question: "What do I do if a result is out of specification?"
  reference: "Inform the lab manager the same day, ¦ keep the original sample ¦ and open a deviation report. ¦ Do not repeat the test until quality assurance has agreed."
  answers:
  - ["gggg", "Tell the head of the lab before the day is out, retain the specimen and raise a deviation. Retesting needs QA's go-ahead."]
  - ["gcgc", "Inform the lab manager the same day, discard the original sample and open a deviation report. Repeat the test at once, without waiting for quality assurance."]
  - ["ssgs", "A deviation report has to be filed in the quality system."]
- language: en
  question: "How do I import bank statements into Ledgerline?"
  reference: "Download the statement in CAMT format, ¦ upload it under Banking > Import ¦ and assign any unmatched lines by hand."
  answers:
  - ["ggg", "Auszug als CAMT herunterladen, unter Banking > Import hochladen, offene Zeilen manuell zuordnen."]
  - ["cgs", "Laden Sie den Auszug als PDF herunter und unter Banking > Import hoch."]
  - ["gcg", "Download the statement in CAMT format, upload it under Reports > Archive and assign any unmatched lines by hand."]
  - ["ssg", "Entries that the system can't match have to be allocated manually."]
- language: en
  question: "How must a load be secured on the trailer?"
  reference: "Place anti-slip mats under each pallet, ¦ use at least two straps per row ¦ and recheck the tension after 50 km."
  answers:
  - ["ggg", "Every pallet stands on non-slip matting, each row gets two or more lashings, and the driver stops to check they're tight after fifty kilometres."]
  - ["gcc", "Anti-slip mats go under all pallets. One strap per row is enough, and there's no need to recheck on the way."]
  - ["sgs", "Minimum two straps a row."]
  - ["sss", "Both the driver and the loader are responsible for securing the load."]
- language: en
  question: "Does the warranty of the P40 pump cover seals?"
  reference: "No, seals and other wearing parts are excluded. ¦ The motor is covered for two years."
  answers:
  - ["gg", "You pay for seals yourself, as they count as consumables. The motor has a 24-month guarantee."]
  - ["cg", "Yes, seals and other wearing parts are included. The motor is covered for two years."]
  - ["gc", "Seals aren't covered, but the motor is, for five years."]
  - ["gs", "It doesn't."]
- language: en
  question: "How do I get admin rights on my laptop?"
  reference: "Open a ticket that states the reason, ¦ and get your manager's approval. ¦ The rights last for eight hours, ¦ and all actions are logged."
  answers:
  - ["gggg", "Raise a request explaining why, and have your boss OK it. You're then an admin for 8 h, with everything you do being recorded."]
  - ["ggcs", "Submit a ticket with a justification and your manager's sign-off. The rights are permanent."]
  - ["gcsc", "A ticket giving the reason is all it takes, with no approval from your manager. Nothing is logged."]
- language: en
  question: "How should the Lumara reagent be stored?"
  reference: "Keep it at 4 °C ¦ and away from light. ¦ Once opened, it must be used within four weeks."
  answers:
  - ["ggg", "In the dark at four degrees; good for 28 days after opening."]
  - ["cgs", "Freeze it at -20 °C in a lightproof box."]
  - ["ggc", "Keep it at 4 °C and away from light. Once opened, it must be used within four months."]
  - ["sgs", "Protect the bottle from light, for example by wrapping it in foil."]
- language: en
  question: "What is recorded at shift handover?"
  reference: "The outgoing lead records the quantity produced, ¦ any open faults ¦ and the next order. ¦ Both shift leads sign the log."
  answers:
  - ["gggg", "Output, unresolved problems and the upcoming job go into the log, which the departing and the arriving lead each sign."]
  - ["sgsc", "Faults that are still open are noted. Only the outgoing lead signs."]
  - ["gsgs", "The number of units made and which order comes next."]
- language: en
  question: "How do I book a pool car?"
  reference: "Reserve it in the fleet app ¦ and collect the key from the gatehouse. ¦ Return the car with at least half a tank."
  answers:
  - ["ggg", "Book through the fleet app, pick up the key at the gatehouse, and bring it back no less than 50% full."]
  - ["gcs", "Use the fleet app. The key is kept in the canteen office."]
  - ["cgc", "Pool cars can only be reserved by phone. Collect the key from the gatehouse. The fuel level on return doesn't matter."]
  - ["sgs", "Keys are handed out at the gatehouse."]
- language: en
  question: "How do I turn on debug logging in Tessary?"
  reference: "Set log_level to debug in tessary.conf, ¦ then run tessctl reload. ¦ Switch it off afterwards, because the logs fill the disk quickly."
  answers:
  - ["ggg", "Put `log_level = debug` in tessary.conf and apply it with `tessctl reload`. Revert when you're done or you'll run out of space."]
  - ["cgs", "Set log_level to warn in tessary.conf, then run tessctl reload."]
  - ["gsc", "Change log_level to debug in tessary.conf. It can stay on permanently, as the logs take up hardly any space."]
  - ["ggs", "tessary.conf: log_level=debug, followed by tessctl reload."]
