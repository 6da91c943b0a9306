package places_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream/places"
	"github.com/gias-register/gias/internal/upstream/places/placestest"
)

func TestEachPostalAddressComesOnce(t *testing.T) {
	t.Parallel()
	_, config := placestest.NewServer(t)
	client := places.NewClient(config)

	addresses, err := client.AtPostcode(t.Context(), "zz12ab")
	require.NoError(t, err)
	require.Len(t, addresses, placestest.Addresses)
	require.Equal(t, places.Address{
		UPRN: "999000000004", Full: "4, MEADOW LANE, LARKFIELD, LARKSHIRE, ZZ1 2AB", Number: "4", Street: "MEADOW LANE",
		Town: "LARKFIELD", Postcode: placestest.Postcode, Easting: 451200, Northing: 206300,
	}, addresses[3])

	addresses, err = client.AtPostcode(t.Context(), "ZZ9 9ZZ")
	require.NoError(t, err)
	require.Empty(t, addresses)
	_, err = client.AtPostcode(t.Context(), "Larkfield")
	require.Equal(t, fault.BadInput, fault.CodeOf(err))
}

func TestAWrongOrMissingKeyIsNotTheCallersFault(t *testing.T) {
	t.Parallel()
	server, config := placestest.NewServer(t)
	for _, config.Key = range []string{"", "wrong-key"} {
		_, err := places.NewClient(config).AtPostcode(t.Context(), placestest.Postcode)
		require.Equal(t, fault.Unavailable, fault.CodeOf(err))
		require.NotContains(t, err.Error(), "wrong-key")
	}
	require.Equal(t, 1, server.Requests())
}
