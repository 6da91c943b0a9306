// Package dataset chooses the register that every benchmark runs on.
package dataset

import (
	"fmt"
	"path/filepath"

	"github.com/gias-register/gias/internal/cli/demo"
)

// Source names a register. The tags make each field a flag and an environment variable.
type Source struct {
	Data  string  `env:"GIAS_BENCH_DATA" placeholder:"FOLDER" help:"A folder of official files. Without it, a register is generated."`
	Scale float64 `env:"GIAS_BENCH_SCALE" default:"1" help:"The size of a generated register, where 1 is that of the real one."`
}

// Files returns a folder of the register's files. A generated register is written under scratch.
func (s Source) Files(scratch string) (string, error) {
	if s.Data != "" {
		return filepath.Abs(s.Data)
	}
	dir := filepath.Join(scratch, fmt.Sprint("register-", s.Scale))
	return dir, demo.Write(dir, demo.Options{Seed: 1, Scale: s.Scale})
}

func (s Source) String() string {
	if s.Data != "" {
		return "official files"
	}
	return fmt.Sprint("a generated register at scale ", s.Scale)
}

// LegacyViews gives each of the five main legacy files the public view that holds its records, with their codes' names.
var LegacyViews = map[string]string{
	"edubasealldata":       "vw_establishment_cache_public",
	"links_edubasealldata": "vw_establishment_link_cache_public",
	"allgroupsdata":        "vw_establishment_group_cache_public",
	"alllinksdata":         "vw_group_link_cache_public",
	"governancealldata":    "vw_governor_cache_public",
}
