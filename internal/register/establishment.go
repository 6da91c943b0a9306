package register

import (
	"fmt"

	"github.com/gias-register/gias/internal/base/osgrid"
)

// Codes in [EstablishmentStatuses] that the register acts on.
const (
	StatusOpen            = "1"
	StatusClosed          = "2"
	StatusProposedToClose = "3"
	StatusProposedToOpen  = "4"
	StatusCreatedInError  = "9"
)

// IsOpenStatus reports whether an establishment with that status is operating.
func IsOpenStatus(code string) bool { return code == StatusOpen || code == StatusProposedToClose }

// IsChildrensCentreType reports whether a code in [EstablishmentTypes] is a children's centre or
// one of its linked sites.
func IsChildrensCentreType(code string) bool { return code == "47" || code == "48" }

// IsAcademy reports whether the establishment is an academy, a free school or a city technology college.
func (r *Establishment) IsAcademy() bool { return IsAcademyType(r.Type()) }

// IsAcademyType is [Establishment.IsAcademy] of an entry in [EstablishmentTypes], which may be nil.
func IsAcademyType(code *Code) bool {
	return code != nil && (code.Code == "06" || code.ParentCode == "10" || code.ParentCode == "11")
}

// IsOverseasType reports whether establishments of that type are outside the UK's telephone and postal systems.
func IsOverseasType(code string) bool { return code == "26" || code == "37" }

// IsOpen reports whether the establishment is operating.
func (r *Establishment) IsOpen() bool { return IsOpenStatus(formatCode(r.Status())) }

// IsClosed reports whether the establishment has closed, which one that is yet to open has not.
func (r *Establishment) IsClosed() bool { return formatCode(r.Status()) == StatusClosed }

// DfeNumber returns the number in the form "201/3614", or nil if either half is missing.
func (r *Establishment) DfeNumber() *string {
	if r.LocalAuthority() == nil || r.EstablishmentNumber() == nil {
		return nil
	}
	return new(DfeNumber(r.LocalAuthority().Code, *r.EstablishmentNumber()))
}

// DfeNumber joins a local authority's code and an establishment number.
func DfeNumber(authority string, number int) string { return fmt.Sprintf("%s/%04d", authority, number) }

// Latitude returns degrees north in WGS 84.
func (l *Location) Latitude() float64 {
	latitude, _ := osgrid.ToWGS84(l.Easting(), l.Northing())
	return latitude
}

// Longitude returns degrees east in WGS 84.
func (l *Location) Longitude() float64 {
	_, longitude := osgrid.ToWGS84(l.Easting(), l.Northing())
	return longitude
}
