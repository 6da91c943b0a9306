package app

import (
	"fmt"
	"strings"
)

// Switch is a setting that is on or off.
type Switch struct{ On bool }

// UnmarshalText reads on or off, in any of their usual spellings.
func (s *Switch) UnmarshalText(text []byte) error {
	switch strings.ToLower(string(text)) {
	case "on", "true", "yes", "1":
		s.On = true
	case "off", "false", "no", "0":
		s.On = false
	default:
		return fmt.Errorf("%q is neither on nor off", text)
	}
	return nil
}
