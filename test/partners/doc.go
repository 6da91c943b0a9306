// Package partners tests the partner interfaces from end to end, as partners' programs use them.
package partners
