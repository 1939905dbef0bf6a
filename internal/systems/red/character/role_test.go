package character_test

import "testing"

func TestSpecialtiesAreBoundedByTheRank(t *testing.T) {
	wantIllegal(t, edited("nomad", "tech")+"specialties: {field: 4, upgrade: 4}", "")
	wantIllegal(t, edited("nomad", "tech")+"specialties: {field: 5, upgrade: 3}", "at most 4")
	wantIllegal(t, edited("nomad", "medtech")+"specialties: {surgery: 3, cryosystems: 2}", "of 4")
	wantIllegal(t, edited("nomad", "medtech")+"specialties: {pharmaceuticals: 1}\ndrugs: [stim, surge]", "of 1")
}
