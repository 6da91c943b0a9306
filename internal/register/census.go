package register

// Census is an establishment's pupils as they were counted on one day.
type Census struct{ Row }

// CensusFields are those that a [Census] holds, key first.
var CensusFields = []*Field{
	EstablishmentField.URN, EstablishmentField.CensusDate, EstablishmentField.NumberOfPupils, EstablishmentField.NumberOfBoys,
	EstablishmentField.NumberOfGirls, EstablishmentField.FreeSchoolMealsPupils, EstablishmentField.FreeSchoolMealsPercentage,
	EstablishmentField.Capacity,
}

func (c *Census) of() *Establishment { return &Establishment{c.Row} }

func (c *Census) CensusDate() Date                    { return c.Date(EstablishmentField.CensusDate) }
func (c *Census) NumberOfPupils() *int                { return c.of().NumberOfPupils() }
func (c *Census) NumberOfBoys() *int                  { return c.of().NumberOfBoys() }
func (c *Census) NumberOfGirls() *int                 { return c.of().NumberOfGirls() }
func (c *Census) FreeSchoolMealsPupils() *int         { return c.of().FreeSchoolMealsPupils() }
func (c *Census) FreeSchoolMealsPercentage() *float64 { return c.of().FreeSchoolMealsPercentage() }
func (c *Census) Capacity() *int                      { return c.of().Capacity() }
