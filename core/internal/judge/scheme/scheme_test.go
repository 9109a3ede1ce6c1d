package scheme

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// show writes a scheme as "form | form", "2 of: member; member", and " ! refused".
func show(s Scheme) string {
	join := func(texts []Text, between string) string {
		var all []string
		for _, t := range texts {
			all = append(all, t.String())
		}
		return strings.Join(all, between)
	}
	shown := join(s.Forms, " | ")
	if s.Needed > 0 {
		var members []string
		for _, forms := range s.Members {
			members = append(members, join(forms, " | "))
		}
		shown = strconv.Itoa(s.Needed) + " of: " + strings.Join(members, "; ")
	}
	if len(s.Refused) > 0 {
		shown += " ! " + join(s.Refused, " ! ")
	}
	if len(s.RefusedAlone) > 0 {
		shown += " !alone " + join(s.RefusedAlone, " !alone ")
	}
	return shown
}

var examples = []struct {
	ask             Ask
	reference, want string // want is empty for a reference that stands as it is
}{
	{Ask{}, "Mean / selfish / stingy", "Mean | selfish | stingy"},
	{Ask{}, "The bulb gets much dimmer / darker", "The bulb gets much dimmer | The bulb gets much darker"},
	{Ask{}, "Heat / thermal energy is lost to the air", "Heat energy is lost to the air | thermal energy is lost to the air"},
	{Ask{Modifiers: true}, "Hold a lit / burning splint near it", "Hold a lit splint near it | Hold a burning splint near it"},
	{Ask{Modifiers: true}, "a lit / burning / flaming splint", "a lit splint | a burning splint | a flaming splint"},
	{Ask{}, "Dry. Do not accept hot or sandy on its own; cold", "Dry ! cold !alone hot !alone sandy"},
	{Ask{}, "A lit splint. Do not accept splint alone. Do not accept a match.", "A lit splint ! a match !alone splint"},
	{Ask{}, "A trained doctor. Do not accept an unqualified doctor.", "A trained doctor ! an unqualified doctor"},
	{Ask{}, "heart (accept phonetic spellings, e.g. hart)", "heart | e.g. hart"},
	{Ask{}, "heart (accept phonetic spellings)", "heart"},
	{Ask{}, "cloudy/milky/white", "cloudy | milky | white"},
	{Ask{Several: true}, "solid/liquid/gas", ""},
	{Ask{}, "A simile. Metaphor or image is not acceptable.", "A simile ! Metaphor ! image"},
	{Ask{}, "Bullying is not acceptable.", ""},
	{Ask{}, "They move faster / have more energy, so they collide", "They move faster, so they collide | have more energy, so they collide"},
	{Ask{}, "It melts because it is hot / it is in the sun", "It melts because it is hot | it is in the sun"},
	{Ask{}, "To avoid bias / so that it is fair", "To avoid bias | so that it is fair"},
	{Ask{}, "air resistance – accept friction", "air resistance | friction"},
	{Ask{}, "Award 1 mark for: she is sad", "she is sad"},
	{Ask{}, "Chamberlain. NOT Churchill", "Chamberlain ! Churchill"},
	{Ask{}, "It inverts. It is a NOT gate", ""},
	{Ask{}, "caught (correct spelling only)", "caught"},
	{Ask{}, "Mass stays the same / constant; weight falls", ""},
	{Ask{}, "30 km / h", ""},
	{Ask{Formula: true}, "distance / time", ""},
	{Ask{}, "The overall (net) force.", "The overall (net) force | The overall force"},
	{Ask{}, "Central processing unit (CPU)", "Central processing unit (CPU) | Central processing unit | CPU"},
	{Ask{}, "The windpipe (or the trachea)", "The windpipe (or the trachea) | The windpipe | the trachea"},
	{Ask{}, "Call len() on it", ""},
	{Ask{}, "Any two of: wind, solar, tidal or wave", "2 of: wind; solar; tidal; wave"},
	{Ask{}, "ANY 2 FROM wind; solar / sunlight; tides. Accept geothermal", "2 of: wind; solar | sunlight; tides; geothermal"},
	{Ask{}, "wind, solar and waves (any one)", "wind | solar | waves"},
	{Ask{Count: 2}, "wind/solar/tidal", "2 of: wind; solar; tidal"},
	{Ask{Count: 2}, "- wind\n- solar\n- tidal", "2 of: - wind; - solar; - tidal"},
	{Ask{Count: 2}, "Wind and solar", ""},
	{Ask{Count: 1}, "Keyboard, mouse or microphone", "Keyboard | mouse | microphone"},
	{Ask{Count: 1}, "Higher prices, as there is no competition", ""},
	{Ask{Count: 1}, "Less food, such as berries and insects", ""},
	{Ask{}, "Two of the legs are longer, thicker and stronger", ""},
	{Ask{}, "Synagogue. Accept shul or temple.", "Synagogue | shul | temple"},
	{Ask{}, "It is addictive (accept: raises the pulse)", "It is addictive | raises the pulse"},
	{Ask{}, "Mass. Do not accept “weight” or size; allow amount of matter", "Mass | amount of matter ! weight ! size"},
	{Ask{Several: true}, "Water and oxygen (accept air). Both needed.", "Water and oxygen | Water and air"},
	{Ask{Several: true}, "Glucose and oxygen. Accept sugar for glucose", "Glucose and oxygen"},
	{Ask{Several: true}, "Water and oxygen. Accept H2O and O2", "Water and oxygen | H2O and O2"},
	{Ask{Several: true}, "Take in water and give out oxygen (accept O2)", "Take in water and give out oxygen | Take in water and give out O2"},
	{Ask{Several: true}, "For: clean / cheap. Against: noisy / ugly.", ""},
	{Ask{}, "Cl- (accept chloride)", "Cl- | chloride"},
	{Ask{}, "Accept the null hypothesis", ""},
	{Ask{}, "They let water in, allow air out and keep germs away", ""},
	{Ask{}, "Any word meaning hopeful", "hopeful"},
	{Ask{}, "Accept any word meaning hopeful", "hopeful"},
	{Ask{}, "It melts (or similar) [1 mark]", "It melts"},
	{Ask{}, "To test for starch. It turns black if there is any.", "To test for starch. It turns black if there is any | To test for starch"},
	{Ask{}, "A fixed cost, e.g. rent", "A fixed cost, e.g. rent | A fixed cost"},
	{Ask{IsAccount: true}, "A comet is a kind of body. It is made of ice.", ""},
	{Ask{Several: true}, "The mass stays the same. The weight falls.", ""},
	{Ask{}, "Dark colours absorb heat. So the black box is hotter.", ""},
	{Ask{}, "Put it in water. Stir it well. Filter it.", ""},
	{Ask{}, "Yes. Black absorbs more heat.", ""},
	{Ask{}, "He went to see Dr. Watson at home", ""},
}

func TestRead(t *testing.T) {
	for _, e := range examples {
		for _, reference := range []string{e.reference, "\ufeff" + strings.ReplaceAll(e.reference, " ", "\u00a0 ") + "\r\n"} {
			got := ""
			if s, isRead := Read(reference, e.ask); isRead {
				got = show(s)
			}
			if got != e.want {
				t.Errorf("%q is read as %q, want %q", reference, got, e.want)
			}
		}
	}
}

// Every part keeps the reference's offsets, and has something in it.
func FuzzRead(f *testing.F) {
	for _, e := range examples {
		f.Add(e.reference, uint8(e.ask.Count))
	}
	f.Fuzz(func(t *testing.T, reference string, count uint8) {
		s, isRead := Read(reference, Ask{Count: int(count % 4)})
		if plain := s.Plain(reference, false); plain == "" && reference != "" {
			t.Errorf("%q is shown as nothing", reference)
		}
		if !isRead {
			return
		}
		if (len(s.Forms) > 0) == (s.Needed > 0) || s.Needed > len(s.Members) {
			t.Errorf("%q gives %+v", reference, s)
		}
		for _, part := range slices.Concat(s.Forms, s.Refused, s.RefusedAlone, s.Optional, slices.Concat(s.Members...)) {
			for i := range len(part) {
				if part[i] != ' ' && part[i] != reference[i] || part.isBlank() {
					t.Fatalf("%q has the part %q", reference, part)
				}
			}
		}
	})
}
