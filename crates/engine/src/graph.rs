//! Directed multigraphs with a sink.

/// `count` parallel edges to one vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The vertex reached, or `None` for the sink.
    pub to: Option<usize>,
    /// How many parallel edges there are.
    pub count: u64,
}

/// A directed multigraph. The sink is not numbered, and each vertex's edges stand in the cyclic
/// order that its rotor follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    edges: Vec<Vec<Edge>>,
    degrees: Vec<u64>,
}

impl Graph {
    /// A graph from each vertex's out-edges.
    ///
    /// # Panics
    /// If an edge leads to a vertex that is not listed.
    pub fn new(mut edges: Vec<Vec<Edge>>) -> Self {
        edges.iter_mut().for_each(|out| out.retain(|edge| edge.count > 0));
        assert!(edges.iter().flatten().all(|edge| edge.to.is_none_or(|to| to < edges.len())));
        let degrees = edges.iter().map(|out| out.iter().map(|edge| edge.count).sum()).collect();
        Self { edges, degrees }
    }

    /// The number of vertices, without the sink.
    pub fn vertices(&self) -> usize {
        self.edges.len()
    }

    /// A vertex's out-edges.
    pub fn edges(&self, vertex: usize) -> &[Edge] {
        &self.edges[vertex]
    }

    /// A vertex's out-edges that avoid the sink, as target and multiplicity.
    pub fn inner_edges(&self, vertex: usize) -> impl Iterator<Item = (usize, u64)> {
        self.edges[vertex].iter().filter_map(|edge| Some((edge.to?, edge.count)))
    }

    /// A vertex's out-degree, loops included.
    pub fn degree(&self, vertex: usize) -> u64 {
        self.degrees[vertex]
    }

    /// The first vertex with no path to the sink. Without one, the graph has a sandpile group.
    pub fn stranded_vertex(&self) -> Option<usize> {
        let mut drains = vec![false; self.vertices()];
        loop {
            let before = drains.clone();
            for (vertex, out) in self.edges.iter().enumerate() {
                drains[vertex] =
                    drains[vertex] || out.iter().any(|edge| edge.to.is_none_or(|to| drains[to]));
            }
            if drains == before {
                return drains.iter().position(|&reaches| !reaches);
            }
        }
    }

    /// Δ′: out-degrees on the diagonal, minus the edge counts, without the sink.
    pub fn reduced_laplacian(&self) -> Vec<Vec<i64>> {
        let row = |vertex| {
            let mut row = vec![0; self.vertices()];
            row[vertex] = self.degree(vertex) as i64;
            self.inner_edges(vertex).for_each(|(to, count)| row[to] -= count as i64);
            row
        };
        (0..self.vertices()).map(row).collect()
    }
}
