# Model-labelled. Each key is the digest of a drafted question and its reference, as `benchmarks.drafting` prints it.
good: [
  "76e32d4142556f35", "34ebbc302258cffd", "f7ed4c569e4d1a89", "ad11182cc942ad46", "4c8b8f73debbc85f",
  "0af6074d75d32c71", "d5cdf3547005384d", "06bfd458ca05d80e", "4e15dc30f3864ba9", "848f4c5d124d8165",
  "ddd6439226845d82", "e4ec6cfa0c0f998d", "1f23a403114319ed", "90d3ec88a29981fc", "fac8ddec9ddb4603",
  "ea9316ee5c15aa83", "5dc92b355629e686", "5ab2007e3d78e607", "b8ec81bef062b0b3", "db41b36549ac1a37",
  "2b894060b35d4188", "f9f611a0e47d9aa7", "a41742577ef0e2de", "5724d578f1df44b7", "b7252a2061f7d36f",
  "be4b901742feb112", "011b3eba0da77877", "835430c30263d610", "c057a2a9e9bacbce", "eecd6d176dc74536",
  "07a628e65daf8f5e", "96208d16861dddab", "410fa1fc404054e2", "ddd823cdb7b98b5b", "50e7adc7f71cf274",
  "bf127e0bc74bd8dc", "1a02ea8fecabe68a", "6231ec89c6f1b124", "8a3fd605f8cc1ad5", "b26f07f08683acff",
  "d6d3731376acb196", "193c860546695003", "5ac2a67fc8288af2", "5a63986248d73ad5", "d1fb012febc9070a",
  "787a3a7b8138a6b9", "eb87f0dec60fdf06", "1b89216eaa489242", "1f21dac7d55d0238", "f7aac7a0573b45e1",
  "088b985e13bb8c2d", "35583661a76b216f", "90308e963baa8eb1", "2232bb1a3c37e6c8", "660e356388e692d0",
  "0b777be4bc00562a", "e87d1d9e934404bc", "ac0dfc53d5c2dfbd", "d56a22e11bd73447", "8690d9b7438d99e6",
  "0ec0f6c76fc23cb1", "d1b3ed454c4d4754", "6046bf45d768d545", "a692486d81ec74e6", "f1c67a007c0a350e",
  "0441203868138eb5", "72c681b6d5bc0401"
]
vague reference: [
  "2156233fb5d42f08", "4a242728f755abf4", "3f19581080b483ec", "484789fa02b86fca", "2293aa0f92a2b414",
  "880e4de7b36e3585", "737247e3252b64a0", "026b4638c0e37804", "e961adfdef90cefc"
]
wrong reference: [
  "f5bb3695cfca256e", "f961d1b358a04143", "6ff1118fc58b9d89", "b465fe0624764051", "db59dae963a11477",
  "b38b14cd50f63d26"
]
not standalone: [
  "00ed7f827629ca98", "f69a49e72f7a29ea", "8d95a5a5803186c0", "84fb0b3237509e00"
]
one answer of several: [
  "6b6b641d082a557a", "33933f254ae77922"
]
