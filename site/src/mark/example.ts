// A made-up class, for trying the page without a file.

const rust = [
  "The iron reacts with oxygen and water",
  "because it gets old",
  "oxygen and water react with the iron",
  "It gets wet",
  "the metal oxidises in damp air",
  "because it gets old",
  "iron reacts with oxygen when there is water",
  "Bacteria eat the metal",
  "idk",
  "it reacts with oxygen",
  "The rain makes it go brown",
  "iron reacts with water and oxigen",
  "the paint comes off",
  "It gets wet",
  "air and moisture turn the iron into iron oxide",
  "bacteria eat the iron",
  "it does not react with oxygen",
  "The iron reacts with oxygen and water",
  "dirt builds up on it",
  "",
  "it gets too old",
  "the sun burns it",
  "water and air cause a chemical reaction with the iron",
  "it reacts with the oxygen",
];

const seasons = [
  "Earth's axis is tilted",
  "the earth is closer to the sun in summer",
  "because the Earth is tilted on its axis",
  "We are closer to the sun in summer",
  "the tilt of the axis changes how directly sunlight hits us",
  "the Earth spins",
  "Earth's axis is tilted",
  "the earth is closer to the sun in summer",
  "the sun gets hotter and colder",
  "the planet leans to one side as it goes round the sun",
  "because of the tilt",
  "the earth is tilted",
  "the moon blocks the sun in winter",
  "the earth goes around the sun",
  "the axis of the earth is tilted",
  "in winter we are further from the sun",
  "no idea",
  "the Earth is tilted so each half gets more sunlight for part of the year",
  "the weather changes",
  "the earth is tilted",
  "the earth is closer to the sun in the summer",
  "the Earth spins",
  "its axis is tilted",
  "the earth's axis is not tilted",
];

export function exampleFile(): File {
  const rows = [
    ["Name", "Why does an iron gate rust?", "Why does the Earth have seasons?"],
    ["Answer key", "The iron reacts with oxygen and water.", "The Earth's axis is tilted."],
    ...rust.map((answer, index) => [`Student ${index + 1}`, answer, seasons[index]]),
  ];
  return new File([rows.map((row) => row.join("\t")).join("\n")], "Example class.tsv");
}
