package likeness

import "slices"

// Line is the first words of a line of an address, less any numbers.
type Line struct {
	words    [3]Word
	isStreet bool
	// isCommon is true of a street that every other village has.
	isCommon bool
}

// Address is the street, locality, third line and town of a record.
type Address [4]Line

// EndsStreet reports whether a word is one such as "road".
func EndsStreet(word string) bool {
	switch Spelt(word) {
	case "road", "street", "lane", "avenue", "drive", "close", "way", "crescent", "terrace", "place", "square", "gardens", "walk", "row":
		return true
	}
	return false
}

// AddressWord returns the ith word of a line as addresses are compared by it, or nothing if it does not count.
func AddressWord(words []string, i int) string {
	switch word := words[i]; {
	case word == "st" && i > 0 && i == len(words)-1:
		return "street"
	case isNumbered(word) || IsFiller(word) || word == "off":
		return ""
	default:
		return Spelt(word)
	}
}

func isNumbered(word string) bool { return '0' <= word[0] && word[0] <= '9' }

// ReadAddress reduces the words of each line.
func ReadAddress(lines [4][]string) (a Address) {
	for n, words := range lines {
		line, count := &a[n], 0
		line.isStreet = n == 0
		for i := range words {
			word := AddressWord(words, i)
			if word == "" || count == len(line.words) {
				continue
			}
			if count == 0 {
				line.isCommon = slices.Contains([]string{"school", "church", "high", "main", "station", "street", "green", "london", "park"}, word)
			}
			line.words[count] = WordOf(word)
			line.isStreet = line.isStreet || n < len(lines)-1 && EndsStreet(word)
			count++
		}
	}
	return a
}

// HasPlace reports whether a word is in a line other than a street.
func (a *Address) HasPlace(word Word) bool {
	for i := range a {
		if !a[i].isStreet && slices.Contains(a[i].words[:], word) {
			return true
		}
	}
	return false
}

// Has reports whether a word is in any line.
func (a *Address) Has(word Word) bool {
	for i := range a {
		if slices.Contains(a[i].words[:], word) {
			return true
		}
	}
	return false
}

// Agreement says which lines of an address were found among some words.
type Agreement struct {
	HasStreet                        bool
	Street, IsCommonStreet, Locality bool
}

// Within looks for the street and the locality among the words of another address, in any order.
func (a *Address) Within(words []Word) (found Agreement) {
	for i := range a[:len(a)-1] {
		line := &a[i]
		if line.words[0] == 0 {
			continue
		}
		isThere := !slices.ContainsFunc(line.words[:], func(w Word) bool { return w != 0 && !slices.Contains(words, w) })
		found.HasStreet = found.HasStreet || line.isStreet
		switch {
		case !isThere || line.words == a[len(a)-1].words:
		case line.isStreet:
			found.Street, found.IsCommonStreet = true, line.isCommon
		default:
			found.Locality = true
		}
	}
	return found
}
