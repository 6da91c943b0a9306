package typed_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/gias-register/gias/internal/base/typed"
)

func TestDate(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2024-03-05": {
			"05-03-2024", "05/03/2024", "5/3/2024", "5.3.2024", "5 3 2024", " 5/3/24 ", "2024-03-05", "2024/3/5", "20240305",
			"5 March 2024", "05-Mar-24", "5th of March, 2024", "March 5, 2024", "Tuesday, 5 March 2024", "05MAR2024",
			"05/03/2024 00:00", "5/3/2024 2:30:00 PM", "2024-03-05T23:30:00+01:00", "2024-03-05 00:00:00.000", "45356", "45356.5",
		},
		"1999-09-01": {"1/9/99", "1 Sept 1999"},
		"1900-01-01": {"01-01-1900"},
	} {
		for _, text := range spellings {
			date, err := typed.Date(text)
			require.NoError(t, err, text)
			require.Equal(t, want, date.Format(time.DateOnly), text)
		}
	}
	for text, cause := range map[string]string{
		"": "not a date", "2024": "not a date", "30/02/2024": "not a date", "March 2024": "not a date",
		"1/2/3": "not a date", "5/3/2024 or so": "not a date", "5/3/0024": "not a date", "1/9/35": "1935 or 2035",
	} {
		_, err := typed.Date(text)
		require.ErrorContains(t, err, cause, text)
	}
	_, err := typed.Date("3/25/2024")
	require.ErrorIs(t, err, typed.ErrMonthFirst)
	_, err = typed.Date("########")
	require.ErrorIs(t, err, typed.ErrDestroyed)
}

func TestInt(t *testing.T) {
	for text, want := range map[string]int64{
		"007": 7, "1.00001E+05": 100001, "+12": 12, "1,234": 1234, "1\u00a0234": 1234, "12.0": 12, "12,00": 12, "1.234.567": 1234567, "−3": -3, "'42": 42,
	} {
		for _, text := range []string{text, " " + text + " "} {
			got, err := typed.Int(text)
			require.NoError(t, err, text)
			require.Equal(t, want, got, text)
		}
	}
	for text, cause := range map[string]string{
		"": "whole number", "12.5": "whole number", "1,23": "whole number", "1 2": "whole number",
		"99999999999999999999": "whole number", "1.000": "ambiguous", "1.00E+11": "destroyed",
	} {
		_, err := typed.Int(text)
		require.ErrorContains(t, err, cause, text)
	}
}

func TestDecimal(t *testing.T) {
	for text, want := range map[string]float64{
		"28.4": 28.4, "28,4": 28.4, "28.4 %": 28.4, "2.84E+01": 28.4, ".5": 0.5, "0,125": 0.125, "1,028.4": 1028.4, "1.028,4": 1028.4, "-1.541": -1.541,
	} {
		got, err := typed.Decimal(text)
		require.NoError(t, err, text)
		require.InDelta(t, want, got, 0, text)
	}
	for text, cause := range map[string]string{"": "number", "NaN": "number", "0x10": "number", "1,234": "ambiguous", "#DIV/0!": "destroyed"} {
		_, err := typed.Decimal(text)
		require.ErrorContains(t, err, cause, text)
	}
}

func TestDestroyed(t *testing.T) {
	for _, text := range []string{"1.00E+11", "4,4E+11", "1E+11", "#####", "#REF!", " #NAME? "} {
		require.True(t, typed.Destroyed(text), text)
	}
	for _, text := range []string{"", "E09000001", "#1 High Street", "+44 20 7946 0000", "1E1"} {
		require.False(t, typed.Destroyed(text), text)
	}
}

func TestKey(t *testing.T) {
	require.Equal(t, "lacode", typed.Key(" LA_(Code)\u00a0"))
	require.Equal(t, typed.Key("St. Mary’s"), typed.Key("ST MARYS"))
}

func TestGuards(t *testing.T) {
	for _, text := range []string{"=1+1", " =A1", "+SUM(A1)", "-2+3+cmd|' /C calc'!A0", "@SUM (1)", "\t=1"} {
		require.Equal(t, "'"+text, typed.GuardFormula(text))
		require.Equal(t, "'"+text, typed.GuardLiveFormula(text))
	}
	for _, text := range []string{"- West Road", "+44 (0)20 7946 0000", "-", "@Bristol"} {
		require.Equal(t, "'"+text, typed.GuardFormula(text))
		require.Equal(t, text, typed.GuardLiveFormula(text))
	}
	require.Equal(t, "'Tis", typed.UnguardFormula(typed.GuardFormula("'Tis")))

	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("'=+-@ \ta(1|"))).Draw(t, "text")
		require.Equal(t, text, typed.UnguardFormula(typed.GuardFormula(text)))
		require.Equal(t, text, typed.UnguardFormula(typed.GuardLiveFormula(text)))
	})
}
