#include "content/builtin/figures/builtin_figures.h"

#include <gtest/gtest.h>

#include <map>

namespace stillwell::content {
namespace {

/// The colour that covers most of the chest and back.
Vec3 coatColor(const FigureMesh& mesh) {
    std::map<std::array<int, 3>, float> areas;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const FigureVertex& a = mesh.vertices[mesh.indices[first]];
        if (a.position.z > 1.02F && a.position.z < 1.5F && std::abs(a.position.x) < 0.2F) {
            areas[{a.color.r, a.color.g, a.color.b}] +=
                glm::length(glm::cross(mesh.vertices[mesh.indices[first + 1]].position - a.position,
                                       mesh.vertices[mesh.indices[first + 2]].position - a.position));
        }
    }
    const auto [r, g, b] = std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })->first;
    return {r, g, b};
}

void expectWellFormed(const FigureMesh& mesh) {
    float lowest = 1;
    float highest = 0;
    for (const FigureVertex& vertex : mesh.vertices) {
        ASSERT_NEAR(glm::length(vertex.normal), 1, 1e-4);
        ASSERT_EQ(vertex.weights[0] + vertex.weights[1], 255);
        ASSERT_LT(std::max(vertex.joints[0], vertex.joints[1]), jointCount);
        lowest = std::min(lowest, vertex.position.z);
        highest = std::max(highest, vertex.position.z);
    }
    EXPECT_NEAR(lowest, 0, 0.015);
    EXPECT_NEAR(highest, 1.87, 0.09);

    float areaFacingOut = 0;
    float area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const FigureVertex& a = mesh.vertices.at(mesh.indices[first]);
        const FigureVertex& b = mesh.vertices.at(mesh.indices[first + 1]);
        const FigureVertex& c = mesh.vertices.at(mesh.indices[first + 2]);
        const Vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
        area += glm::length(normal);
        areaFacingOut += glm::dot(normal, a.normal + b.normal + c.normal) > 0 ? glm::length(normal) : 0;
    }
    // The rest are the lids on the ends of the parts, which mostly lie inside other parts.
    EXPECT_GT(areaFacingOut / area, 0.85F);
}

TEST(BuiltinFigures, AreWellFormedAndWithinTheirBudgets) {
    ASSERT_EQ(builtinFigureNames().size(), 15U);
    for (const std::string_view name : builtinFigureNames()) {
        SCOPED_TRACE(name);
        const Figure& figure = *builtinFigure(name);
        EXPECT_LE(figure.nearMesh.indices.size() / 3, 1500U);
        EXPECT_LE(figure.farMesh.indices.size() / 3, 380U);
        expectWellFormed(figure.nearMesh);
        expectWellFormed(figure.farMesh);
    }
}

TEST(BuiltinFigures, AreSharedAndUnknownNamesGiveNone) {
    EXPECT_EQ(builtinFigure("ajax"), builtinFigure("ajax"));
    EXPECT_EQ(builtinFigure("nobody"), nullptr);
}

TEST(BuiltinFigures, AGangSharesAColourThatNoOtherComesNear) {
    const std::vector<std::vector<std::string_view>> gangs{
        {"rembrandt", "cleon", "ajax", "snow"},
        {"kestrel_grunt", "kestrel_bruiser", "kestrel_boss"},
        {"furnace_grunt", "furnace_bruiser", "furnace_boss"},
        {"nightshift_grunt", "nightshift_bruiser", "nightshift_boss"},
        {"police"},
        {"civilian"}};
    for (const auto& gang : gangs) {
        for (const std::string_view name : builtinFigureNames()) {
            const float difference =
                glm::distance(coatColor(builtinFigure(gang[0])->nearMesh), coatColor(builtinFigure(name)->farMesh));
            const bool member = std::ranges::count(gang, name) > 0;
            EXPECT_TRUE(member ? difference == 0 : difference > 80) << gang[0] << " and " << name << ": " << difference;
        }
    }
}

} // namespace
} // namespace stillwell::content
