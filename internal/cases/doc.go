// Package cases holds only tests: faults that game cameras are known for, each
// as a scenario with its right outcome, run against the potential field
// controller and every rig that it can apply to.
//
// Unless a test says otherwise it runs at 60 Hz, with the default lens and a
// subject 1.8 m tall who is filmed from 4 m behind.
package cases
